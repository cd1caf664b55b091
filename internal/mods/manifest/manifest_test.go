package manifest

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"drl/internal/mods"
	"drl/internal/source"
)

func items(body string) string { return "<sodoffmod><items>\n" + body + "\n</items></sodoffmod>" }

func read(written string) (Manifest, *mods.Document) {
	file := &mods.Document{File: source.File{Source: []byte(written)}}
	return Read(file), file
}

func TestEncodingsReadAlike(t *testing.T) {
	for _, c := range []struct {
		declared, name string
		saved          encoding.Encoding
	}{
		{"UTF-8", "café", unicode.UTF8BOM}, {"utf-16", "café", unicode.UTF8}, {"UTF-8", "café", charmap.Windows1252},
		{"UTF-16", "café", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}, {"ISO-8859-1", "café", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
		{"ISO-8859-1", "café", unicode.UTF8},
		{"ISO-8859-1", "café", charmap.ISO8859_1}, {"windows-1251", "чай", charmap.Windows1251}, {"Shift_JIS", "お茶", japanese.ShiftJIS},
	} {
		written, err := c.saved.NewEncoder().String(`<?xml version="1.0" encoding="` + c.declared + "\"?>\r\n" + items("<item><id>tea</id><data><itn>"+c.name+"</itn></data></item>"))
		if m, file := read(written); err != nil || len(file.Faults) > 0 || m.Items[0].Name != c.name || m.Items[0].Line != 3 {
			t.Errorf("%s saved as %v: %+v, %v, %v", c.declared, c.saved, m.Items, file.Faults, err)
		}
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for written, want := range map[string]string{
		"":                                "1 the file holds no <sodoffmod>",
		"<mod/>":                          "1 the root element must be",
		"<!DOCTYPE a>\n<sodoffmod/>":      "1 a manifest cannot have a DOCTYPE",
		"<sodoffmod/>\n<store/>":          "2 <store> stands after",
		"<sodoffmod>\n<items>":            "2 the file ends before",
		"<sodoffmod><store/></sodoffmod>": "1 the store has no <i>",
		strings.Repeat("<a>", 65):         "1 elements may lie 64 deep",
		`<?xml encoding="moon"?>`:         `1 the encoding "moon"`,
		items("<item>a & b</item>"):       "2 invalid character entity & (no semicolon); write & as",
		items("<item>R&D;</item>"):        "2 invalid character entity &D;; write & as",
		`<sodoffmod a="b&c">`:             "1 invalid character entity &c (no semicolon); write & as",
		"<sodoffmod></mod>":               "1 element <sodoffmod> closed by </mod>",
		items("<item><data><c><id>4</id></c></data></item>"):           "2 the item has no <id>",
		items("<item><id>a</id><data><u>1</u><u>2</u></data></item>"):  `2 "u" is given on line 2 too`,
		items("<item><id>a</id><data><at><K>b</K></at></data></item>"): "2 unknown element <K>",
		"<sodoffmod><store><i>1</i><S>a</S></store></sodoffmod>":       "1 unknown element <S>",
		items("<item><id>a</id></item>"):                               `2 the item "a" has no <data>`,
		items(`<item action="ad"><id>a</id><data/></item>`):            "2 action must be",
		items("<item><id>0</id><data/></item>"):                        "2 <id> must be a whole number",
		items("<item><id>2147483648</id><data/></item>"):               "2 <id> must be a whole number",
		items("<item><id>a</id><data>\n<ct>1.5</ct></data></item>"):    "3 <ct> must be a whole number",
		items("<item><id>a</id><data><l>yes</l></data></item>"):        "2 <l> must be true or false",
		items("<item><id>a</id><storeId>1</storeId><data/></item>"):    `2 unknown element <storeId>; did you mean "storeID"?`,
	} {
		if _, file := read(written); len(file.Faults) != 1 || !strings.HasPrefix(fmt.Sprint(file.Faults[0].Line, " ", file.Faults[0].Message), want) {
			t.Errorf("%q: got %v, want %s", written, file.Faults, want)
		}
	}
}

func TestPrefixedNumbersAndNilElements(t *testing.T) {
	m, file := read(items(fmt.Sprintf(`<item><id xsi:nil="true"/><data><id>%d</id><ct xsi:nil="true"/><as>1</as></data></item>`, 789*idsAPrefix+123)))
	if e := m.Items[0]; len(file.Faults) > 0 || e.ID != "item_78900123" || !e.Stacks || e.Data.Get("ct").Given() {
		t.Errorf("%+v, %v", e, file.Faults)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`<?xml version="1.0" encoding="latin1"?><sodoffmod><store><i>1</i><s>a</s><ii>4</ii></store><x><y/><y/></x></sodoffmod>`)
	f.Add(items(`<item action="replace"><id>smed</id><storeID>7</storeID><data><itn>a&amp;</itn><ct>3</ct><l>true</l><c><cn>b</cn></c><at><k>base</k><v>5</v></at><u xsi:nil="true"/></data></item>`))
	f.Add("\xff\xfe<\x00a\x00/\x00>\x00")
	f.Fuzz(func(t *testing.T, written string) {
		m, file := read(written)
		for _, e := range m.Items {
			if !file.Failed() && (e.ID == "" || e.Price < 0 || e.Line < 1 || strings.ContainsAny(e.Name, "\x1b\n")) {
				t.Errorf("accepted %+v", e)
			}
		}
	})
}
