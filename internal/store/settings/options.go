package settings

import "strconv"

// Option describes a setting that is not a key.
type Option struct {
	Name, Label, Help string
	// Values begins with the default.
	Values []string

	word func(*Settings) *string
	flag func(*Settings) *bool
}

func word(name, label, help string, field func(*Settings) *string, values ...string) Option {
	return Option{Name: name, Label: label, Help: help, Values: values, word: field}
}

func onOff(name, label, help string, field func(*Settings) *bool) Option {
	return Option{Name: name, Label: label, Help: help, Values: []string{"true", "false"}, flag: field}
}

// Options lists them all, in the order of the options screen.
var Options = []Option{
	word("animation", "Animation", "How long shots and blasts are shown. Off also stills the fluids.",
		func(s *Settings) *string { return &s.Animation }, "normal", "fast", "off", "slow"),
	word("palette", "Palette", "Colours that stay apart for eyes that confuse red and green, or blue and yellow. It needs 256 colours.",
		func(s *Settings) *string { return &s.Palette }, "standard", "red-green", "blue-yellow"),
	word("symbols", "Symbols", "Distinct gives each monster a letter of its own, and kits and acid a sign. Auto does so with no colours, or another palette.",
		func(s *Settings) *string { return &s.Symbols }, "auto", "distinct", "classic"),
	word("colors", "Colours", "The most that are used. If the terminal does not announce true colour, true works from the next start.",
		func(s *Settings) *string { return &s.Colors }, "auto", "true", "256", "16", "none"),
	word("glyphs", "Glyphs", "Auto is ASCII where the locale is not UTF-8.", func(s *Settings) *string { return &s.Glyphs }, "auto", "unicode", "ascii"),
	onOff("panel", "Panels", "What is beside and under the map, where there is room.", func(s *Settings) *bool { return &s.Panel }),
	onOff("mouse", "Mouse", "Without it, the terminal selects text as usual.", func(s *Settings) *bool { return &s.Mouse }),
	onOff("hints", "Hints", "First-time hints, and the hints of levels.", func(s *Settings) *bool { return &s.Hints }),
	onOff("more", "Wait at -more-", "Whether to wait for a key when messages overflow. They are in the log either way.",
		func(s *Settings) *bool { return &s.More }),
	onOff("intro", "Opening story", "The screen before the first floor.", func(s *Settings) *bool { return &s.Intro }),
	onOff("vaults", "Vaults", "Whether new games have the hand-drawn vaults. The daily game always does.", func(s *Settings) *bool { return &s.Vaults }),
	word("preset", "Set of keys", "The keys before your own changes. DoomRL's set has no vi keys.",
		func(s *Settings) *string { return &s.Preset }, "standard", "doomrl"),
}

func (o Option) isSwitch() bool { return o.flag != nil }

// In returns the option's value in some settings.
func (o Option) In(s *Settings) string {
	if o.isSwitch() {
		return strconv.FormatBool(*o.flag(s))
	}
	return *o.word(s)
}
