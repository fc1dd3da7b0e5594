package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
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
	tooLarge := fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	if size > limit {
		return nil, tooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if n, err := content.ReadFrom(io.LimitReader(source, limit+1)); n <= limit {
		return content.Bytes(), err
	}
	return nil, tooLarge
}
