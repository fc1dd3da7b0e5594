package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
)

// ReadFile returns a file's content, or standard input's for "-". It refuses more than
// limit bytes.
func (c Console) ReadFile(path string, limit int64) ([]byte, error) {
	source, size := c.In, int64(0)
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	// A file arrives as one piece. A stream's pieces are joined once it is known to fit.
	var pieces [][]byte
	for total, next := int64(0), max(size+1, 1<<16); max(total, size) <= limit; next = min(total, 1<<24) {
		piece := make([]byte, next)
		n, err := io.ReadFull(source, piece)
		pieces, total = append(pieces, piece[:n]), total+int64(n)
		switch {
		case err == nil || total > limit:
		case err != io.EOF && err != io.ErrUnexpectedEOF:
			return nil, err
		case len(pieces) == 1:
			return pieces[0], nil
		default:
			return slices.Concat(pieces...), nil
		}
	}
	return nil, fmt.Errorf("%s is larger than the limit of %d MiB", DisplayName(path), limit>>20)
}

// DisplayName is how messages call a file that was named on the command line.
func DisplayName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
