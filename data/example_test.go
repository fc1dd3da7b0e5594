package data_test

import (
	"fmt"

	"example.com/ridgewalk/data"
)

func ExampleRead() {
	sheet, _ := data.Read([]byte(`Rents in March
Area; Rent
m²;
52,5; 1.200,00 €
80;   1.650,50 €
Total; 2.850,50 €
`), data.ReadOptions{})
	prepared, _ := sheet.Prepare("rent")
	fmt.Println(prepared.Features.Values.Col(0), prepared.Y)
	// Output:
	// [52.5 80] [1200 1650.5]
}

func ExampleTrainTestSplit() {
	split, _ := data.TrainTestSplit(10, 0.3, 0)
	fmt.Println(split.Train, split.Test)
	// Output:
	// [9 1 6 7 3 0 5] [2 8 4]
}
