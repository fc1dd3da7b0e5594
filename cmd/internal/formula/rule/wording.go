package rule

// A Wording is what is said of a rule.
type Wording struct {
	Name      string // in a problem's file, and in JSON
	Done      string // beside a line that has used it
	Advice    string // to someone who should use it next
	Statement string
}

var wordings = map[Set]Wording{
	Definition: {"definition", "by definition",
		"Replace a name by what it stands for.",
		"A name and its formula may take each other's place."},
	PuttingIn: {"putting in", "an earlier line put in",
		"Use what an earlier line says.",
		"Either side of an equation may take the place of the other."},
	KnownMinimum: {"the formula for the minimum", "by the known formula for the minimum",
		"The objective has a form whose minimum you know: use that formula.",
		"‖b − Aw‖² + c‖w‖² is least at w = (AᵀA + cI)⁻¹Aᵀb."},
	Arithmetic: {"arithmetic", "worked out in numbers",
		"Put in the numbers, and work them out.",
		"An entry of a product is a row of the first factor times a column of the second."},
	MultiplyingOut: {"multiplying out", "multiplied out",
		"Multiply out the brackets.",
		"A(B + C) = AB + AC, with the factors kept in their order."},
	Transposing: {"transposing", "(AB)ᵀ = BᵀAᵀ",
		"Take the transpose inside the brackets.",
		"(A + B)ᵀ = Aᵀ + Bᵀ, and (AB)ᵀ = BᵀAᵀ."},
	NumberTranspose: {"a number's transpose", "a number is its own transpose",
		"Two terms are the same number, written in two ways: collect them.",
		"A number is its own transpose, so uᵀv = vᵀu."},
	Symmetric: {"symmetric matrices", "a symmetric matrix is its own transpose",
		"Use that a matrix here is symmetric.",
		"A symmetric matrix has Sᵀ = S."},
	Diagonal: {"diagonal matrices", "diagonal matrices commute",
		"Bring the diagonal matrices together.",
		"Diagonal matrices may be multiplied in any order."},
	Orthonormal: {"orthonormal matrices", "orthonormal columns give UᵀU = I",
		"Use that a matrix here is orthonormal.",
		"Orthonormal columns give UᵀU = I. If U is square, then UUᵀ = I too, and U⁻¹ = Uᵀ."},
	Inverses: {"inverses", "the rules for inverses",
		"Simplify the inverse.",
		"A⁻¹A = I, and for square matrices (AB)⁻¹ = B⁻¹A⁻¹."},
	Fractions: {"fractions", "over a common denominator",
		"Bring the terms over one denominator.",
		"a/b + c/d = (ad + cb)/(bd)."},
	Blocks: {"blocks", "written out by entries or blocks",
		"Write the matrices out by their entries, or by their blocks.",
		"Blocks multiply as entries do: [A, B][u; v] = Au + Bv."},
	Traces: {"traces", "the rules for traces",
		"Move a factor from the front of the trace to its back.",
		"tr(AB) = tr(BA), and tr(A + B) = tr(A) + tr(B)."},
	Logarithms: {"logarithms", "the rules for logarithms",
		"Take the logarithm of each factor.",
		"log(ab) = log(a) + log(b), and log(exp(a)) = a."},
	Means: {"means and variances", "constants taken out of a mean or a variance",
		"Take what is not random out of the mean or the variance.",
		"E[Bv + c] = B E[v] + c, and Var(Bv + c) = B Var(v) Bᵀ."},
	Noise: {"the noise", "by the mean and the variance of the noise",
		"Use what is known of the noise.",
		"The entries of the noise are independent, with mean 0 and variance σ²."},
	Sums: {"sums", "the rules for sums",
		"Split the sum, and take out what does not change with its index.",
		"Σ(aᵢ + c bᵢ) = Σaᵢ + cΣbᵢ."},
	Derivatives: {"derivatives", "differentiated",
		"Differentiate, term by term.",
		"If f has the derivative f′, then that of f² is 2f·f′, and that of f·g is f′·g + f·g′. That of cw is c."},
	Gradients: {"gradients", "by the rules of differentiation",
		"Differentiate, term by term.",
		"The gradient of cᵀw is c, and that of wᵀAw is (A + Aᵀ)w, which is 2Aw if A is symmetric."},
}

// Wording returns the words for a single rule.
func (s Set) Wording() Wording { return wordings[s] }

// Named returns the rule with a name, or the empty set.
func Named(name string) Set {
	for single, wording := range wordings {
		if wording.Name == name {
			return single
		}
	}
	return 0
}
