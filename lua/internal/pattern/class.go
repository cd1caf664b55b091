package pattern

// class returns the single-character class that starts at offset p of the pattern.
func (m *Matcher) class(p int) string {
	rest := m.Pattern[p:]
	switch rest[0] {
	case '%':
		if len(rest) < 2 {
			m.Host.Fail("malformed pattern (ends with '%')")
		}
		return rest[:2]
	case '[':
		first := 1
		if len(rest) > 1 && rest[1] == '^' {
			first++
		}
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				m.work(i / 4)
				return rest[:i+1]
			}
		}
		m.Host.Fail("malformed pattern (missing ']')")
	}
	return rest[:1]
}

// accepts reports whether the subject has a byte of the class at offset s.
func (m *Matcher) accepts(class string, s int) bool {
	if s >= len(m.Subject) {
		return false
	}
	m.work(1 + len(class)/4)
	switch c := m.Subject[s]; class[0] {
	case '.':
		return true
	case '%':
		return inNamedClass(class[1], c)
	case '[':
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

func inSet(set string, c byte) bool {
	members, wanted := set[1:len(set)-1], true
	if members[0] == '^' {
		members, wanted = members[1:], false
	}
	for len(members) > 0 {
		size, found := 1, members[0] == c
		if members[0] == '%' && len(members) > 1 {
			size, found = 2, inNamedClass(members[1], c)
		} else if len(members) > 2 && members[1] == '-' {
			size, found = 3, members[0] <= c && c <= members[2]
		}
		if found {
			return wanted
		}
		members = members[size:]
	}
	return !wanted
}

func inNamedClass(name, c byte) bool {
	letter, digit := (c|0x20)-'a' < 26, c-'0' < 10
	var found bool
	switch name | 0x20 {
	case 'a':
		found = letter
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = digit
	case 'l':
		found = c-'a' < 26
	case 'p':
		found = c > ' ' && c < 0x7f && !letter && !digit
	case 's':
		found = c == ' ' || c-'\t' < 5
	case 'u':
		found = c-'A' < 26
	case 'w':
		found = letter || digit
	case 'x':
		found = digit || (c|0x20)-'a' < 6
	case 'z':
		found = c == 0
	default:
		return name == c
	}
	return found == (name >= 'a')
}
