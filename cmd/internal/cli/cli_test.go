package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestFlagsStandAnywhere(t *testing.T) {
	var drop []string
	flags := NewFlags("help")
	flags.Drop(&drop)
	names, err := flags.Parse([]string{"a", "-drop", `x, "y,z"`, "-", "-drop", "w", "--", "-b"}, Console{}, 0, 3)
	if err != nil || !slices.Equal(names, []string{"a", "-", "-b"}) || !slices.Equal(drop, []string{"x", "y,z", "w"}) {
		t.Errorf("got %q and %q, %v", names, drop, err)
	}
}

func TestReadFileStopsAtItsLimit(t *testing.T) {
	const limit = 300000
	for _, size := range []int{0, 1 << 16, limit, limit + 1} {
		want, path := strings.Repeat("0123456789", limit)[:size], filepath.Join(t.TempDir(), "file")
		if err := WriteFile(path, []byte(want)); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{path, "-"} {
			got, err := Console{In: strings.NewReader(want)}.ReadFile(name, limit)
			if (err != nil) != (size > limit) || err == nil && string(got) != want {
				t.Errorf("%d bytes from %s: read %d, %v", size, name, len(got), err)
			}
		}
		if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
			t.Errorf("WriteFile left %v", left)
		}
	}
}
