//go:build !amd64 || purego

package kernel

// tiles lists the versions of the tile that this machine can run.
func tiles() []tileFunc { return []tileFunc{plainTile} }
