package kernel

import "math"

// A Double is the unrounded sum Hi + Lo, which holds about 32 digits.
type Double struct{ Hi, Lo float64 }

// Float rounds d.
func (d Double) Float() float64 { return d.Hi + d.Lo }

// Add returns d + x. The rounding error of a sum is itself a float64, and five more
// additions recover it exactly (Knuth's two-sum).
func (d Double) Add(x float64) Double {
	hi := d.Hi + x
	taken := hi - d.Hi
	return Double{hi, d.Lo + ((d.Hi - (hi - taken)) + (x - taken))}
}

// AddProduct returns d + a·b. A fused multiply-add rounds only once, so it recovers
// the rounding error of the product.
func (d Double) AddProduct(a, b float64) Double {
	product := float64(a * b) // the conversion forbids the compiler to fuse this one
	d = d.Add(product)
	d.Lo += math.FMA(a, b, -product)
	return d
}
