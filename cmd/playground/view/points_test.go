package view

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// By hand: Σx² = 2 and Σxy = 2, so w is 1 for least squares, 2/(2 + α) for ridge and (2 − α/2)/2 for the
// lasso. Without each point in turn, least squares misses by 3, 1.5 and 3, and ridge by 2.4, 1.5 and 0.
func TestThreePointsAndALine(t *testing.T) {
	s := after("link", "v=1&points=-1,-1;0,1.5;1,1&degree=1&alpha=2&lasso=true&view=points")
	fits := s.Points.Picture().Fits
	weights := slices.Concat(fits[0].Weights, fits[1].Weights, fits[2].Weights)
	golden.Near(t, "weights", weights, []float64{1, 0.5, 0.5}, 1e-12)
	golden.Near(t, "training", []float64{fits[0].Training, fits[1].Training}, []float64{0.5, 2.0 / 3}, 1e-12)
	golden.Near(t, "left out", []float64{fits[0].LeftOut, fits[1].LeftOut}, []float64{6.75, (2.4*2.4 + 2.25) / 3}, 1e-12)
}

func TestNoStopBeatsTheBestAlpha(t *testing.T) {
	s := after("view", "points", "best", "")
	best := s.Points.Picture().Fits[1].LeftOut
	for stop := range s.Points.Alpha.stops {
		s.Handle("alpha-slider", fmt.Sprint(stop))
		if other := s.Points.Picture().Fits[1].LeftOut; other < best*(1-1e-9) || s.Points.Alpha.Stop() != stop {
			t.Errorf("stop %d is shown at %d, and has the error %v against %v", stop, s.Points.Alpha.Stop(), other, best)
		}
	}
}

func TestAPointKeepsItsDistanceFromThePointer(t *testing.T) {
	s := after("view", "points")
	pointer := func(x, y float64) string {
		left, top := s.Points.board().Place(x, y)
		return fmt.Sprint(500*left+7, 500*top-3, 500)
	}
	s.Handle("grab", pointer(s.Points.All[4].X, s.Points.All[4].Y))
	for to, want := range map[Point]Point{{0.5, -2}: {0.5, -2}, {-40, 40}: {-1, 2.5}} {
		s.Handle("drag", pointer(to.X, to.Y))
		if s.Points.All[4] != want {
			t.Errorf("dragged to %v, it is at %v", to, s.Points.All[4])
		}
	}
}

func TestPointsComeAndGoWithinTheLimits(t *testing.T) {
	for event, want := range map[string]int{"add": mostPoints, "remove": 0} {
		if got := len(after(slices.Repeat([]string{"view", "points", event, ""}, 50)...).Points.All); got != want {
			t.Errorf("%s leaves %d points, want %d", event, got, want)
		}
	}
	s := after("link", "v=1&points=0,0;0.5,1;1,2&view=points", "select", "1", "key", "Delete")
	if !slices.Equal(s.Points.All, []Point{{0, 0}, {1, 2}}) {
		t.Errorf("left %v", s.Points.All)
	}
}

func TestNoiseStretchesThePointsThatAreThere(t *testing.T) {
	s := after("link", "v=1&points=0,0.5;0.5,1&noise=0.2&view=points", "noise", "0.4")
	_, ys := s.Points.coordinates()
	golden.Near(t, "y", ys, []float64{1, 2 - math.Sin(1.5)}, 1e-3)

	s.Handle("noise", "0")
	s.Handle("noise", "0.3")
	if s.Points.All[0].Y == 0 {
		t.Error("the noise did not return from 0")
	}
}

func TestNoiseReturnsPointsToWhereTheyWerePut(t *testing.T) {
	s := after("view", "points")
	s.Handle("link", "v=1&points=-0.5,2.4;0,-1;0.5,0.3&view=points")
	want := slices.Clone(s.Points.All)
	for _, noise := range []string{"0.1", "0", "0.6", "0.25"} {
		s.Handle("noise", noise)
	}
	if !slices.Equal(s.Points.All, want) {
		t.Errorf("got %v, want %v", s.Points.All, want)
	}
}

// The line through (0, 1) and (1, 2) is 1 + x. With Σ(x − x̄)² = ½, alpha ½ halves its slope.
func TestThePointsAndWeightsShowAsNumbers(t *testing.T) {
	s := after("view", "points")
	s.Handle("link", "v=1&points=0,1;1,2&degree=1&alpha=0.5&view=points")
	golden.Says(t, shown(s), "b 1 1.25 w 1 1 0.5", "x y 0.000 1.000 1.000 2.000")
}
