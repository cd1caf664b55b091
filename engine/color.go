package engine

import "drl/engine/grid"

// The sixteen colours.
const (
	Black = iota
	Blue
	Green
	Cyan
	Red
	Magenta
	Brown
	LightGray
	DarkGray
	LightBlue
	LightGreen
	LightCyan
	LightRed
	LightMagenta
	Yellow
	White
)

// Colours that change with the square or the time; see [Shade].
const (
	MultiBlue   = 17
	MultiYellow = 18
	MultiPortal = 20
	ColorWater  = 21
	ColorAcid   = 22
	ColorLava   = 23
	ColorBlood  = 24
	ColorMud    = 25
)

// Screen tints, which affects bring.
const (
	TintNormal = iota
	TintInvert
	TintRed
	TintGreen
	TintBlue
	TintCyan
	TintMagenta
	TintYellow
	TintGray
	TintWhite
)

// Shade reduces any colour to one of the sixteen, for a square and a tick.
func Shade(color int, at grid.Coord, tick int) int {
	square := at.X + at.Y
	switch color {
	case MultiBlue:
		return [...]int{LightBlue, White, Blue}[uint(square+tick)%3]
	case MultiYellow:
		return [...]int{LightGreen, White, Yellow}[uint(square+tick)%3]
	case MultiPortal:
		return [...]int{LightMagenta, Magenta, White}[uint(tick/10)%3]
	case ColorWater:
		return [...]int{Blue, LightBlue}[square&1]
	case ColorAcid:
		return [...]int{Green, LightGreen}[square&1]
	case ColorLava:
		return [...]int{Yellow, Red}[square&1]
	case ColorBlood:
		return [...]int{LightRed, Red}[square&1]
	case ColorMud:
		return [...]int{Yellow, Brown}[square&1]
	}
	return color & 15
}
