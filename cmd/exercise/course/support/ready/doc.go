// Package ready holds solutions, a file for each exercise. A workspace gets only those
// that kit lends. If you are taking the course, try the hints before you read them.
package ready
