package view

// keyPrefix starts each key under which the browser keeps a text. The 1 is the format's version.
const keyPrefix = "ridgewalk/1/"

// memory holds what the student has typed, and has the browser keep it past a reload.
type memory struct {
	Unstored bool // the browser would not keep the last thing typed

	stored map[string]string
	store  func(key, value string) bool
}

func (m *memory) keep(key, value string) {
	m.stored[key] = value
	m.Unstored = !m.store(key, value)
}

func (m *memory) has(key string) bool {
	_, isKept := m.stored[key]
	return isKept
}
