package manifest

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"drl/engine/data"
	"drl/engine/text"
	"drl/internal/charset"
	"drl/internal/mods"
)

// element is a node of the file. A nil one stands for one that is absent.
type element struct {
	name, action string
	line         int
	content      []byte
	children     []*element
}

func (e *element) text() string {
	if e == nil {
		return ""
	}
	return strings.TrimSpace(string(e.content))
}

func (e *element) all(name string) (found []*element) {
	for i := 0; e != nil && i < len(e.children); i++ {
		if e.children[i].name == name {
			found = append(found, e.children[i])
		}
	}
	return found
}

// child returns the last child of that name, or nil.
func (e *element) child(name string) (last *element) {
	for i := 0; e != nil && i < len(e.children); i++ {
		if e.children[i].name == name {
			last = e.children[i]
		}
	}
	return last
}

// tree returns the element as scripts see it: a leaf is a string, and at, c and
// whatever is repeated are lists.
func (e *element) tree() data.Value {
	if len(e.children) == 0 {
		return data.OfText(e.text())
	}
	return e.object()
}

func (e *element) object() data.Value {
	object, places := data.OfObject(), map[string]int{}
	for _, child := range e.children {
		if _, seen := places[child.name]; !seen {
			places[child.name] = len(object.Items)
			object.Items = append(object.Items, data.Value{Kind: data.List, Key: child.name})
		}
		list := &object.Items[places[child.name]]
		list.Items = append(list.Items, child.tree())
	}
	for i, list := range object.Items {
		if len(list.Items) == 1 && list.Key != "at" && list.Key != "c" {
			object.Items[i] = list.Items[0].As(list.Key)
		}
	}
	return object
}

var declaredEncoding = text.Pattern(`^\s*<\?xml[^>]*?encoding\s*=\s*["']([^"'>]*)`)

// decode returns the file as UTF-8, or false after noting an error.
func decode(file *mods.Document) (string, bool) {
	declared := ""
	if match := declaredEncoding().FindSubmatch(file.Source); match != nil {
		declared = string(match[1])
	}
	source, err := charset.Declared(string(file.Source), declared)
	if err != nil {
		file.Errorf(1, "bad-xml", "the encoding %.40q is not known; save the file as UTF-8", declared)
	}
	return text.Decode([]byte(source)), err == nil
}

// parse returns the root element, or nil after noting an error.
func parse(file *mods.Document) *element {
	source, ok := decode(file)
	if !ok {
		return nil
	}
	input := &endWatcher{Reader: strings.NewReader(source)}
	decoder := xml.NewDecoder(input)
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*element{{}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		parent, wrong := open[len(open)-1], ""
		switch token := token.(type) {
		case xml.StartElement:
			e, absent := opened(token, line)
			if open = append(open, e); len(open) > mods.MaxNesting+1 {
				wrong = fmt.Sprintf("elements may lie %d deep at most", mods.MaxNesting)
			} else if len(open) == 2 && len(parent.children) > 0 {
				wrong = "<" + e.name + "> stands after the end of the root element"
			} else if !absent {
				parent.children = append(parent.children, e)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.content = append(parent.content, token...)
		case xml.Directive:
			wrong = "a manifest cannot have a DOCTYPE or any other <!…> declaration"
		}
		switch {
		case errors.Is(err, io.EOF) && len(parent.children) > 0:
			return parent.children[0]
		case errors.Is(err, io.EOF):
			wrong = "the file holds no <sodoffmod> element"
		case err != nil:
			line, _ = decoder.InputPos()
			wrong = explain(err, source[:decoder.InputOffset()], input.ended)
		}
		if wrong != "" {
			file.Errorf(line, "bad-xml", "%s", wrong)
			return nil
		}
	}
}

func opened(token xml.StartElement, line int) (e *element, absent bool) {
	e = &element{name: token.Name.Local, line: line}
	for _, attribute := range token.Attr {
		switch strings.ToLower(attribute.Name.Local) {
		case "action":
			e.action = strings.TrimSpace(attribute.Value)
		case "nil":
			absent = slices.Contains([]string{"true", "1"}, strings.TrimSpace(attribute.Value))
		}
	}
	return e, absent
}

// endWatcher notes that more was asked for than there is, for which encoding/xml has no error of its own.
type endWatcher struct {
	*strings.Reader
	ended bool
}

func (w *endWatcher) ReadByte() (byte, error) {
	w.ended = w.Len() == 0
	return w.Reader.ReadByte()
}

// openEntity matches what ends in an & of an element's text or an attribute's value.
var openEntity = text.Pattern(`(>[^<]*|=\s*"[^<"]*|=\s*'[^<']*)&[^&<>"'\s]*$`)

// explain words an error that came after some text had been read.
func explain(err error, read string, ended bool) string {
	var syntax *xml.SyntaxError
	switch {
	case !errors.As(err, &syntax):
		return strings.TrimPrefix(err.Error(), "xml: ")
	case ended:
		return "the file ends before its last element is closed"
	case openEntity().MatchString(read):
		return syntax.Msg + "; write & as &amp;"
	}
	return syntax.Msg
}
