package enemy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	"drl/engine/data"
	"drl/engine/enemy"
	"drl/internal/mods"
	"drl/internal/source"
)

const longestSide = 2048

// gallery is a mod's pictures, each decoded once.
type gallery struct {
	folder  *mods.Folder
	decoded map[*mods.Document]*decoded
}

// decoded is a picture at the size that is kept, or why there is none.
type decoded struct {
	fitted, squared enemy.Picture
	square          bool
	trouble         string
	overLimit       bool
}

func (g gallery) art(f *mods.Document, root data.Value) (art enemy.Art) {
	named, indices := map[string]*decoded{}, map[*decoded]int{}
	picture := func(name data.Value) *decoded {
		if !f.Is(name, data.Text) {
			return &decoded{}
		}
		if named[name.Text] == nil {
			named[name.Text] = g.find(f, name)
		}
		return named[name.Text]
	}
	if name := root.Get("previewImageName"); name.Given() && (name.Kind != data.Text || name.Text != "") {
		preview := picture(name)
		art.Preview = preview.squared
		if !preview.square && !art.Preview.Empty() {
			f.Warnf(name.Line, "bad-picture", "%.60q is not square, and is stretched", name.Text)
		}
	}
	for action, field := range actionFields {
		for _, variant := range nonEmpty(f, root.Get(field)) {
			if !f.Object(f.Need(variant), "timePerFrame", "frameNames") {
				continue
			}
			time := variant.Get("timePerFrame")
			animation := enemy.Animation{Seconds: f.Number(f.Need(time), 0, 1)}
			for _, name := range nonEmpty(f, f.Need(variant.Get("frameNames"))) {
				frame := picture(f.Need(name))
				if _, known := indices[frame]; !known {
					indices[frame], art.Pictures = len(art.Pictures), append(art.Pictures, frame.fitted)
				}
				animation.Frames = append(animation.Frames, indices[frame])
			}
			if animation.Seconds == 0 && len(animation.Frames) > 1 {
				f.Wrong(time, "more than 0 where there are several frames")
			}
			art.Variants[action] = append(art.Variants[action], animation)
		}
	}
	return art
}

// seenFrom returns a value of an ancestor's, with the names of its pictures as an heir would write them.
func seenFrom(heir, ancestor *mods.Document, v data.Value) data.Value {
	if path.Dir(heir.Path) == path.Dir(ancestor.Path) {
		return v
	}
	if v.Text != "" && (v.Key == "previewImageName" || v.Key == "frameNames") {
		v.Text = strings.Repeat("../", strings.Count(heir.Path, "/")) + path.Dir(ancestor.Path) + "/" + v.Text
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = seenFrom(heir, ancestor, item.As(cmp.Or(item.Key, v.Key))).As(item.Key)
	}
	return v
}

func nonEmpty(f *mods.Document, list data.Value) []data.Value {
	if list.Kind == data.List && len(list.Items) == 0 {
		f.Errorf(list.Line, "bad-field", "%s cannot be an empty list", list.Key)
	}
	return f.List(list)
}

// find returns the picture that a JSON file names, and notes on that file what is wrong with it.
func (g gallery) find(f *mods.Document, name data.Value) *decoded {
	relative := strings.ReplaceAll(name.Text, `\`, "/")
	full := path.Join(path.Dir(f.Path), relative)
	if path.IsAbs(relative) || strings.Contains(relative, ":") || !fs.ValidPath(full) {
		f.Errorf(name.Line, "unknown-file", "%.60q leads out of the mod's folder", name.Text)
		return &decoded{}
	}
	file := g.folder.Find(full)
	if file == nil && path.Ext(full) == "" {
		file = g.folder.Find(full + ".png")
	}
	if file == nil {
		f.Warnf(name.Line, "bad-picture", "there is no PNG picture %.60q, so the glyph shows instead", name.Text)
		return &decoded{}
	}
	if g.decoded[file] == nil {
		g.decoded[file] = decode(file)
	}
	d := g.decoded[file]
	if d.overLimit {
		f.Errorf(name.Line, "over-limit", "%.60q: %s", name.Text, d.trouble)
	} else if d.trouble != "" {
		f.Warnf(name.Line, "bad-picture", "%.60q cannot be read, so the glyph shows instead: %s", name.Text, d.trouble)
	}
	return d
}

func decode(file *mods.Document) *decoded {
	size, err := png.DecodeConfig(bytes.NewReader(file.Source))
	if err != nil {
		err = cmp.Or(file.Err(), err)
		return &decoded{trouble: err.Error(), overLimit: errors.Is(err, source.ErrTooLarge) || errors.Is(err, source.ErrStrayLink)}
	}
	if max(size.Width, size.Height) > longestSide {
		return &decoded{
			trouble:   fmt.Sprintf("a picture can be %d by %[1]d at most, and this is %d by %d", longestSide, size.Width, size.Height),
			overLimit: true,
		}
	}
	source, err := png.Decode(bytes.NewReader(file.Source))
	if err != nil {
		return &decoded{trouble: err.Error()}
	}
	plain, isPlain := source.(*image.NRGBA)
	if !isPlain {
		plain = image.NewNRGBA(source.Bounds())
		draw.Draw(plain, plain.Rect, source, image.Point{}, draw.Src)
	}
	whole := enemy.Picture{W: size.Width, H: size.Height, RGBA: plain.Pix}
	d := &decoded{fitted: whole.Fit(enemy.Largest), square: whole.W == whole.H}
	side := max(d.fitted.W, d.fitted.H)
	d.squared = d.fitted.Resize(side, side)
	return d
}
