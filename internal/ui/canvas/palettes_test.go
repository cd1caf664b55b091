package canvas

import (
	"testing"

	"github.com/lucasb-eyer/go-colorful"
)

// The matrices of Machado, Oliveira and Fernandes (2009), for linear RGB, at full severity.
var eyes = map[string][][3][3]float64{
	"red-green": {
		{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
		{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	},
	"blue-yellow": {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}

// contrasts returns the least distance in CIELAB between two colours other than black, and the least WCAG contrast on black.
func contrasts(colors *[16][3]uint8, eye [3][3]float64) (apart, onBlack float64) {
	var seen []colorful.Color
	apart, onBlack = 100, 21
	for _, c := range colors[1:] {
		r, g, b := colorful.Color{R: float64(c[0]) / 255, G: float64(c[1]) / 255, B: float64(c[2]) / 255}.LinearRgb()
		mix := func(row [3]float64) float64 { return min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1) }
		color := colorful.LinearRgb(mix(eye[0]), mix(eye[1]), mix(eye[2]))
		for _, other := range seen {
			apart = min(apart, 100*color.DistanceLab(other))
		}
		_, luminance, _ := color.Xyz()
		seen, onBlack = append(seen, color), min(onBlack, (luminance+0.05)/0.05)
	}
	return apart, onBlack
}

func TestPalettesStayApartForTheEyesTheyAreFor(t *testing.T) {
	for name, colors := range Palettes {
		for _, eye := range eyes[name] {
			if apart, onBlack := contrasts(colors, eye); apart < 20 || onBlack < 4.5 {
				t.Errorf("%s: colours are %.1f apart, with a contrast of %.2f", name, apart, onBlack)
			}
			if apart, _ := contrasts(&palette, eye); apart >= 20 {
				t.Errorf("the standard palette does as well for %s, so this measures nothing", name)
			}
		}
	}
}
