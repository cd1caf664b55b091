package enemy

import "math"

// Largest is the most pixels on a side that a picture is kept with.
const Largest = 24

// Pixel is red, green, blue and alpha, not premultiplied.
type Pixel [4]uint8

// Clear reports whether what is behind the pixel shows.
func (p Pixel) Clear() bool { return p[3] < 128 }

// Picture is an image. Saves store it under these names.
type Picture struct {
	W, H int
	RGBA []byte // rows of pixels, the top one first
}

// NewPicture returns a clear picture.
func NewPicture(w, h int) Picture { return Picture{w, h, make([]byte, 4*w*h)} }

// Empty reports whether there is no picture.
func (p Picture) Empty() bool {
	return p.W <= 0 || p.H <= 0 || int64(len(p.RGBA)) != 4*int64(p.W)*int64(p.H)
}

func (p Picture) holds(x, y int) bool { return !p.Empty() && x >= 0 && y >= 0 && x < p.W && y < p.H }

// At returns a pixel; outside the picture, a clear one.
func (p Picture) At(x, y int) Pixel {
	if !p.holds(x, y) {
		return Pixel{}
	}
	return Pixel(p.RGBA[4*(y*p.W+x):])
}

// Paste lays another picture over this one, with its top left corner at a pixel.
func (p Picture) Paste(top Picture, left, up int) {
	for y := range top.H {
		for x := range top.W {
			if pixel := top.At(x, y); !pixel.Clear() && p.holds(left+x, up+y) {
				copy(p.RGBA[4*((up+y)*p.W+left+x):], pixel[:])
			}
		}
	}
}

// Trim returns the picture without its clear margins; one that is all clear stays as it is.
func (p Picture) Trim() Picture {
	left, up, right, down := p.W, p.H, 0, 0
	for i := range p.W * p.H {
		if x, y := i%p.W, i/p.W; !p.At(x, y).Clear() {
			left, up, right, down = min(left, x), min(up, y), max(right, x+1), max(down, y+1)
		}
	}
	if right == 0 {
		return p
	}
	trimmed := NewPicture(right-left, down-up)
	trimmed.Paste(p, -left, -up)
	return trimmed
}

// Fit shrinks the picture, keeping its shape, until no side is longer than most.
func (p Picture) Fit(most int) Picture {
	long := max(p.W, p.H)
	if long <= most || p.Empty() {
		return p
	}
	side := func(n int) int { return max((2*n*most+long)/(2*long), 1) }
	return p.Resize(side(p.W), side(p.H))
}

// Resize returns the picture at another size. It averages in whole numbers, as
// the result reaches the game's state and must be the same on every machine.
func (p Picture) Resize(w, h int) Picture {
	resized := NewPicture(w, h)
	for i := range w * h {
		x, y := i%w, i/w
		left, up := x*p.W/w, y*p.H/h
		pixel := p.mean(left, up, max((x+1)*p.W/w, left+1), max((y+1)*p.H/h, up+1))
		copy(resized.RGBA[4*i:], pixel[:])
	}
	return resized
}

// mean weighs each pixel of a block by its alpha.
func (p Picture) mean(left, up, right, down int) (mean Pixel) {
	var sums [4]int64
	for y := up; y < down; y++ {
		for x := left; x < right; x++ {
			pixel := p.At(x, y)
			for c := range 3 {
				sums[c] += int64(pixel[c]) * int64(pixel[3])
			}
			sums[3] += int64(pixel[3])
		}
	}
	if sums[3] == 0 {
		return mean
	}
	return Pixel{
		uint8(sums[0] / sums[3]), uint8(sums[1] / sums[3]), uint8(sums[2] / sums[3]), uint8(sums[3] / int64((right-left)*(down-up))),
	}
}

// Color returns the one of the sixteen, other than black, that is nearest to the picture's mean.
func (p Picture) Color() int {
	const lightGray = 7
	if mean := p.mean(0, 0, p.W, p.H); mean != (Pixel{}) {
		return mean.nearest(1)
	}
	return lightGray
}

// Color returns the nearest of the sixteen colours.
func (p Pixel) Color() int { return p.nearest(0) }

// palette is the sixteen colours of a PC's text screen.
var palette = [16][3]int{
	{0, 0, 0}, {0, 0, 170}, {0, 170, 0}, {0, 170, 170}, {170, 0, 0}, {170, 0, 170}, {170, 85, 0}, {170, 170, 170},
	{85, 85, 85}, {85, 85, 255}, {85, 255, 85}, {85, 255, 255}, {255, 85, 85}, {255, 85, 255}, {255, 255, 85}, {255, 255, 255},
}

func (p Pixel) nearest(from int) (best int) {
	least := math.MaxInt32
	for color := from; color < len(palette); color++ {
		distance := 0
		for c, level := range palette[color] {
			distance += (level - int(p[c])) * (level - int(p[c]))
		}
		if distance < least {
			best, least = color, distance
		}
	}
	return best
}
