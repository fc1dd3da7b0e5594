package sheet

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// prepare reads a file for the target y, and writes the result on one line.
func prepare(text string) (result, notices string, err error) {
	return prepareWith(text, Options{Target: "y"})
}

func prepareWith(text string, options Options) (result, notices string, err error) {
	s, err := Read([]byte(text), options)
	if err != nil {
		return "", "", err
	}
	p, err := s.Prepare()
	if err != nil {
		return "", "", err
	}
	for j, name := range p.Features.Names {
		result += fmt.Sprintf("%s%v ", strings.ToLower(name), p.Features.Values.Col(j))
	}
	for _, notice := range s.Notices {
		notices += notice.String() + "\n"
	}
	return result + fmt.Sprintf("y%v", p.Y), notices, nil
}

var sameTable = map[string]string{ // each file, with what its notices must say
	"x,y\n1200.5,3\n-2,5\n4,9\n":                                                        "",
	"\ufeff\"X\" , \"y\" \r\n 1200.5 , 3\r\n\"-2\" ,5\r\n\r\n4,\"9\"":                   "",
	"x\ty\r1200.5\t3\r-2\t5\r4\t9\r":                                                    "took tabs",
	"sep=;\nx;y\n1200,5;3\n-2;5\n4;9\n":                                                 "sep=",
	"Rents, March\nby me, for you\n\nx;y\n1.200,5;3\n−2;5\n4;9\n":                       "above the table: line 1",
	"y,,\n,,\n,x,y\n,1200.5,3\n,-2,5\n,4,9\n":                                           "above the table: line 1",
	"Exported:,today\nx,y,\n1200.5,3,\n-2,5,\n4,9,\n":                                   "above the table: line 1",
	"x,y\nkm,thousands\n1200.5,3\n-2,5\n4,9\nTotal:,17\nSource: our survey":             "units or notes: line 7, line 2",
	"n,x,y\na,1200.5,3\nb,-2,5\nc,4,9\nTotal (all),1203,17\nMedian,4,5\nSource: us,,\n": "statistics: line 5",
	"\"Best\" rents\nx,y\n(000),'000\n1200.5,3\n-2,5\n4,9\n":                            "units or notes: line 3",
	"day,x,y\n1 Jan,1200.5,3\n2 Jan,-2,5\n3 Feb,4,9\n":                                  `"day"`,
	"x,y\n1200.5,3\n-2,5\n4,9\nAverage,5.67\n":                                          "statistics: line 5",
	"x,y\n\"$1,200.50\",3\n($2.00),5\n4,9\n":                                            `"$"`,
	"x;y\n1 200,5 €;3\n-2 €;5\n4\u00a0€;9\n":                                            `"€"`,
	"x,y\n1'200.5 m2,3\n2- m2,5\n+4 m2,9\n":                                             `"m2"`,
	"x,y\n1.2005e3,3%\n-2.,5%\n4E0,9%\n":                                                `"%"`,
	"x,y\n1200.5,3\n#DIV/0!,1\n-2,5\n7,null\n4,9\n":                                     "2 of the 5 rows",
	"\"x\" \t\"y\"\n\"a\"\t1200.5\t3\n\"b\"\t-2\t5\n\"c\"\t4\t9\n":                      "row index",
	"Unnamed: 0,x,y\n0,1200.5,3\n1,-2,5\n2,4,9\n":                                       "row index",
	"  x   y \n 1200.5 \t 3\r\n-2 5 \n\n4\t\t9":                                         "took spaces",
	"# made with y in mind\n# x y\n1.2005e+03 3\n-2 5\n4 9\n":                           "above the table: line 1",
	"x y\nAl 1200.5 3\n\"Bo Li\" -2 5\nCy 4 9\n":                                        "row index",
	"x\ty\n1\t1200.5\t3\n2\t-2\t5\n3\t4\t9\n":                                           "row index",
	"x,y\n1200.5,3\n-2,5\n\\N,1\n4,9\n":                                                 "1 of the 4 rows",
	"x;y\n1.200,50;3.-\n-2,-;5.–\n4,--;9.-\n":                                           "took semicolons",
	"x,y\n1200.5,3\nSecond block\nx,y\n-2,5\n4,9\n":                                     "units or notes: line 3, line 4",
	"x\ty\n1200.5 3\n-2\t5\n4 9\n":                                                      "took spaces",
	"x\ty\n1 200.5\t3\n-2\t5\n4\t9\nUpdated 4 Jan 2024\nTable 1\n":                      "units or notes: line 5, line 6",
	"x|y\n1200.5|3\n-2|5\n4|9\n":                                                        "took bars",
	"x,y" + strings.Repeat(",", 20000) + "\n1200.5,3\n-2,5,,,\n4,9\n":                   "",
	"x,y,,\n1200.5,3\n-2,5,,see me\n4,9\n":                                              "past the last column",
	"x,y\n\"MXN 1,200.50\",3\nMXN -2,5\nMXN 4,9\n":                                      `"MXN"`,
	"x;y\nkr. 1.200,50;3\n-kr. 2;5\nkr. 4;9\n":                                          `"kr."`,
	"x,y\n\xa31200.5,3\n-\xa32,5\n\xa34,9\n":                                            "CSV UTF-8",
	"x,y\n1200.5 hp,3\n-2 HP,5\n4Hp,9\n":                                                `"hp"`,
	"x,y\n1200.5,3\n.,1\n-2,5\n4,9\n":                                                   "1 of the 4 rows",
	"part,x,y\n12\" pipe,1200.5,3\n\"a,\nb\",-2,5\nc,4,9\n":                             `"part"`,
	"day,x,none,y\n2024-01-05,1200.5,,3\n2024-01-06,-2,,5\n1/7/24,4,,9\n":               `empty or constant: "none"`,
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for text, says := range sameTable {
		got, notices, err := prepare(text)
		if got != "x[1200.5 -2 4] y[3 5 9]" || !strings.Contains(notices, says) || says == "" && notices != "" {
			t.Errorf("%q gives %s, %v, with the notices:\n%s", text, got, err, notices)
		}
	}
}

func TestAnyNumberOfRemarksMayStandAboveTheHeader(t *testing.T) {
	for _, remark := range []string{"# Made by us in 2024, with y in mind", "Remark", "# a b c", "Station,7", "1. Read me"} {
		for _, separator := range []string{",", ";", "\t", " "} {
			for _, count := range []int{1, 10, 20, 200} {
				table := strings.ReplaceAll("x,z,y\n1,5,3\n2,4,5\n4,8,9\n", ",", separator)
				got, _, err := prepare(strings.Repeat(remark+"\n", count) + table)
				if got != "x[1 2 4] z[5 4 8] y[3 5 9]" {
					t.Errorf("%d of %q above %q give %s, %v", count, remark, table, got, err)
				}
			}
		}
	}
}

func TestWhatColumnsMean(t *testing.T) {
	for text, want := range map[string]string{
		"x,y\n\"1,200\",1\n950,2\n":                                "x[1200 950] y[1 2]",
		"x,y\n1.200,1\n950,2\n":                                    "x[1.2 950] y[1 2]",
		"x;y\n1.200;1,5\n950;2\n":                                  "x[1200 950] y[1.5 2]",
		"x;y\n1,200;1,5\n0,125;2\n":                                "x[1.2 0.125] y[1.5 2]",
		"x,y\n\"1,23,456\",1\n\"1,000\",2\n":                       "x[123456 1000] y[1 2]",
		"x,y\n1-bed,1\n2-bed,2\n":                                  "x[1 2] y[1 2]",
		"x;y\n$1,010;1,5\n$1,200;2\n":                              "x[1010 1200] y[1.5 2]",
		"c,y\nM\xfchle,1\nM\xf6hle,2\n":                            `c=m\xfchle[1 0] y[1 2]`,
		"c,y\n\"a \"\"b\"\"\",1\nc 12\",2\n":                       `c=c 12"[0 1] y[1 2]`,
		"x,y\n1,2\n2,4\n3,6\n":                                     "x[1 2 3] y[2 4 6]",
		"n,x,y\nAnn,0,0\nBob,1,1\nDi,2,3\nEd,3,4\n":                "x[0 1 2 3] y[0 1 3 4]",
		"n,x,y\nAl,2020,1\nBo,2021,2\nAverage,2022,9\nCy,2023,4\n": "x[2020 2021 2022 2023] y[1 2 9 4]",
		"c,y\n1A,1\n1B,2\n1A,3\n1B,4\n":                            "c=1b[0 1 0 1] y[1 2 3 4]",
		"x,y\n$ 1.00,1\n$ -,2\n$ (3.00),3\n":                       "x[1 0 -3] y[1 2 3]",
		"x\ty\n1.200\t1\n2.125\t2\n":                               "x[1.2 2.125] y[1 2]",
		"n,x,y\na,1,2\nb,2,3\nc,3,9\nd,4,1\nSumme,10,15\n":         "x[1 2 3 4] y[2 3 9 1]",
		"2019,2020,y\n1,2,3\n4,5,7\n":                              "2019[1 4] 2020[2 5] y[3 7]",
		"c,y\nYes,1\n no ,2\nYES,3\n,4\n":                          "c=yes[1 0 1] y[1 2 3]",
		",c,y\n0,y,1\n1,n,2\n2,y,3\n":                              "c=y[1 0 1] y[1 2 3]",
		"c,y\nNA,1\nEU,2\nNA,3\nEU,4\n":                            "c=na[1 0 1 0] y[1 2 3 4]",
		"c,y\n1st,1\n2nd,2\n1st,3\n2nd,4\n":                        "c=2nd[0 1 0 1] y[1 2 3 4]",
		"c,y\nb,1\n0,2\na,3\nb,4\na,5\n0,6\n":                      "c=0[0 1 0 0 0 1] c=a[0 0 1 0 1 0] c=b[1 0 0 1 0 0] y[1 2 3 4 5 6]",
		"c,y\nTotal,1\nShell,2\nShell,5\nTotal,3\n":                "c=total[1 0 0 1] y[1 2 5 3]",
		"c,x,y\na,1,1\nb,2,2\nc,,3\na,3,4\nb,4,5\nc,NA,6\n":        "c=b[0 1 0 1] x[1 2 3 4] y[1 2 4 5]",
	} {
		got, _, err := prepare(text)
		if got != want {
			t.Errorf("%q gives %s, %v; want %s", text, got, err, want)
		}
	}
}

var refused = map[string]string{
	"":                         "empty",
	"x,y\n":                    "no rows",
	"x\x00,\x00y\x00":          "UTF-16",
	"1,2\n3,4\n":               "line 1: this line has numbers",
	"x,X ,y\n1,2,3\n":          `two columns have the name "X"`,
	"x,y\n1,2\n3\n4,5\n":       "cells: line 3",
	"x,y\n1,2\n4,5\n3":         "cells: line 4",
	"x y\n1 2\n4 \n3 4\n":      "cells: line 3",
	"x,y\n1,2\n3;4\n6,7\n":     "cells: line 3",
	"x,y\n1,2\n3 4,5 6\n6,7\n": "not a number: line 3",
	"a,b,x,y\nAl,m,1,2\nBo f 3 4\nCy,f,6,7\n": "cells: line 3",
	"x,y\n1,2\n3,4,5\n6,7\n":                  "double quotes): line 3",
	"x,y\n1,5,2\n2,5,3\n":                     "the rows have 3; add the missing name, or put double quotes",
	"y,c\n1,a\n2,\"b\n3,a\n4,b\n":             "does not end with one in its row: line 3",
	"y,c\n1,a\n2,\"\n3,\"\n4,b\n":             "does not end with one in its row: line 3",
	"y;c;d\n1;a;b\n2;\";b\n3;a;\"\n4;b;c\n":   "does not end with one in its row: line 3",
	"x,y\n1,2\nten,3\n4,5\n":                  `not a number: line 3 ("ten" in "x")`,
	"x,y\n1,2\nten,3\n4,4\n":                  `not a number: line 3 ("ten" in "x")`,
	"x,y\n1,2\n4,4\nten,6\n":                  `not a number: line 4 ("ten" in "x")`,
	"x;y\n1;6\xa0930\n2;8\xa0160\n":           `no column of numbers: "6\xa0930" in "y"`,
	"x,\xe4\n1,2\n":                           `the columns are "x", "\xe4"`,
	"x,y\n4o,2\n1,3\n4,5\n":                   `line 2 ("4o" in "x")`,
	"x,y\n1,1\n2,2\nlow,3\nlow,4\nlow,5\n":    `not a number: line 4 ("low"`,
	"x,y\n1,2\n-Inf,3\n":                      `not a number: line 3 ("-Inf"`,
	"x,y\n1,2\n1e999,3\n":                     `"1e999"`,
	"x,y\n1,2\n0x10,3\n2,2\n":                 `"0x10"`,
	"x;y\n1.5;2\n2,5;3\n3.5;1\n":              `another decimal mark than the rest: line 3 ("2,5"`,
	"x;y\n1.200;2\n950;3\n":                   `line 2: "1.200" in "x" is ambiguous`,
	"x\ty\n1,200\t2\n950\t3\n":                "ambiguous",
	"x\ty\n1.200\t2\n950\t3\n":                "ambiguous",
	"x,y\n1.200 €,2\n950 €,3\n":               "ambiguous",
	"Sales, March\n\na,b,c,d\n1,2,3,4\n":      `the columns are "a", "b", "c"`,
	"x;y\n€1,010;1\n€950;2\n":                 "ambiguous",
	"x,y\nkm,(1000s)\n1,2\n3,5\n4,4\n":        `not a number: line 2`,
	"x,y\n1,a\n2,b\n":                         "no column of numbers",
	"x,y\n1,\n2,\n":                           "no column of numbers",
	"x,y\n(1),(2)\n5,3\n7,5\n":                "negative number or a label: line 2",
	"x,y\n1,2\n3-,4\n2,5\n":                   "negative number or a label: line 3",
	"y\n1\n2\n":                               "no column is left",
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, says := range refused {
		got, _, err := prepare(text)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gives %s, %v; want an error with %s", text, got, err, says)
		}
	}
}

func TestPlainNumbersEqualStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100000 {
		text := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(20)-5), "fe"[random.IntN(2)], random.IntN(20), 64)
		want, _ := strconv.ParseFloat(text, 64)
		k, got := plainNumber(text)
		if got != want || k == spelled {
			t.Fatalf("%s is read as %v", text, got)
		}
	}
}

func TestOptionsOverrule(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"1.200;2\n950;3\n", Options{Target: "2", NoHeader: true, Decimal: ','}, "1[1200 950] y[2 3]"},
		{"zip,y\n01234,1\n1234,2\n1234.0,3\n", Options{Category: []string{"zip"}},
			"zip=01234[1 0 0] zip=1234[0 1 0] zip=1234.0[0 0 1] y[1 2 3]"},
		{"id,d,y\n1,20240301,1\n2,20240302,2\n", Options{Number: []string{"ID", "#2"}},
			"id[1 2] d[2.0240301e+07 2.0240302e+07] y[1 2]"},
		{"x,y\nLOT-1,1\nLOT-3,2\n", Options{Number: []string{"x"}}, "x[1 3] y[1 2]"},
		{"x,y\nUSD-1.50,1\nUSD3.25,2\n", Options{}, "x[-1.5 3.25] y[1 2]"},
		{"x,y\n3-,1\nten,5\n7,2\n", Options{Number: []string{"x"}}, "x[-3 7] y[1 2]"},
		{"a;b,y\n1,2\n3,4\n", Options{Separator: ','}, "a;b[1 3] y[2 4]"},
		{"x,y\n5 kg,1\n7,2\n", Options{Number: []string{"x"}}, "x[5 7] y[1 2]"},
		{"x,y\n-999.0,1\n1,2\nUnknown,3\n2,4\n3,-999\n", Options{NA: []string{"-999", "unknown"}}, "x[1 2] y[2 4]"},
		{"a,b\nx,y\n1,2\n\"3,4\n5,6,7\n8,9\n", Options{Skip: Lines{{1, 1}, {4, 5}}}, "x[1 8] y[2 9]"},
		{"n,x,y\na,1,2\nb,2,5\nTotal,3,7\n", Options{Keep: Lines{{4, 4}}}, "x[1 2 3] y[2 5 7]"},
		{"$1,$2\n$3,$5\n", Options{Target: "2", NoHeader: true}, "1[1 3] y[2 5]"},
		{"c,x,y\n\"a,b,c\nd\",1,2\ne,2,3\n", Options{Keep: Lines{{2, 2}}, Drop: []string{"c"}}, "x[1 2] y[2 3]"},
		{"0,1\n5,2\n6,4\n", Options{Target: "1", Keep: Lines{{1, 1}}}, "0[5 6] y[2 4]"},
		{"n,2019,2020\na,5,2\nb,6,4\nc,7,7\n", Options{Target: "2020"}, "2019[5 6 7] y[2 4 7]"},
		{"# of rooms,x,y\n1,2,3\n4,5,7\n", Options{Drop: []string{"# of rooms"}}, "x[2 5] y[3 7]"},
		{"c,x,y\na,1,1\n,NA,2\na,3,3\nb,4,\n", Options{Fill: true}, "c=a[1 0 1] x[1 NaN 3] y[1 2 3]"},
	} {
		c.options.Target = cmp.Or(c.options.Target, "y")
		got, _, err := prepareWith(c.text, c.options)
		if got != c.want {
			t.Errorf("%q gives %s, %v; want %s", c.text, got, err, c.want)
		}
	}
}

func TestRowsKeepTheirLinesPastQuotedLineEnds(t *testing.T) {
	const n = 60000
	var text strings.Builder
	text.WriteString("c,y\n")
	for i := range n {
		fmt.Fprintf(&text, "\"level\n\n\n%d\",%d\n", i%2, i)
	}
	s, err := Read([]byte(text.String()), Options{Target: "y"})
	if err != nil {
		t.Fatalf("%v", err)
	}
	p, _ := s.Prepare()
	s, _ = Read([]byte(text.String()), Options{Inputs: p.Inputs})
	rows, _ := s.Encode()
	i := 0
	for row := range rows {
		if row.Line != 2+4*i || row.Features[0] != float64(i%2) || p.Features.Values.At(i, 0) != float64(i%2) || p.Y[i] != float64(i) {
			t.Fatalf("row %d is %+v", i, row)
		}
		i++
	}
	if i != n {
		t.Errorf("%d rows, want %d", i, n)
	}
}

func TestLimits(t *testing.T) {
	var levels strings.Builder
	for i := range 40000 {
		fmt.Fprintf(&levels, "c%d,1\n", i/2)
	}
	for name, text := range map[string]string{
		"columns": strings.Repeat("a,", MaxColumns) + "y\n",
		"rows":    "x,y\n" + strings.Repeat("1,2\n", MaxRows+1),
		"levels":  "c,y\n" + levels.String(),
	} {
		if _, _, err := prepare(text); err == nil || !strings.Contains(err.Error(), "past the limit") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, texts := range []map[string]string{sameTable, refused} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		options := Options{Target: "y"}
		if len(text)%7 == 0 {
			options = Options{Target: "1", NoHeader: true}
		}
		s, err := Read([]byte(text), options)
		if err != nil {
			return
		}
		plan, err := s.Plan()
		if err != nil {
			return
		}
		p, err := plan.Build()
		if err != nil {
			return
		}
		again, err := Read([]byte(text), Options{Inputs: p.Inputs, NoHeader: options.NoHeader, EveryRow: true})
		if err == nil {
			rows, err := again.Encode()
			if err == nil && len(slices.Collect(rows)) < again.Rows {
				t.Fatal("Encode drops a row")
			}
		}
		// Whatever was prepared is finite, and encodes to the same rows.
		s.columns = plan.columns
		rows, err := s.Encode()
		if err != nil {
			t.Fatal(err)
		}
		i := 0
		for row := range rows {
			if i < len(p.Y) && row.Line == int(p.Lines[i]) && slices.Equal(row.Features, p.Features.Values.Row(i)) {
				if slices.ContainsFunc(append(row.Features, p.Y[i]), func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }) {
					t.Fatalf("row %d is %v, %v", i, row.Features, p.Y[i])
				}
				i++
			}
		}
		if i != len(p.Y) {
			t.Fatalf("Encode gives %d of the %d prepared rows", i, len(p.Y))
		}
	})
}

func BenchmarkReadAndPrepare(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	for name, cell := range map[string]func() string{
		"plain":         func() string { return fmt.Sprintf("%.4f", 10*random.NormFloat64()) },
		"decimal comma": func() string { return fmt.Sprintf("%d,%02d", random.IntN(1000), random.IntN(100)) },
		"money":         func() string { return fmt.Sprintf("$%d,%03d.50", 1+random.IntN(99), random.IntN(1000)) },
		"categories":    func() string { return fmt.Sprint("level ", random.IntN(5)) },
	} {
		text := []byte("a;b;c;d;e;f;g;h;i;y\n")
		for i := range 100000 {
			for range 9 {
				text = append(append(text, cell()...), ';')
			}
			text = fmt.Appendln(text, i)
		}
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				s, _ := Read(text, Options{Target: "y"})
				s.Prepare()
			}
		})
	}
}
