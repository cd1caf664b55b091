package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

// Powers is what a level's scripts could do once it has been built. It errs on
// the side of could.
type Powers struct {
	Ends   bool // they exit, win, nuke or make a boss
	Moves  bool // they move the player, or may break any wall
	Writes []Write
	// Played holds the strings that run in play, and Named all those of the level.
	Played, Named []string
}

// Write is a change of cells in play.
type Write struct {
	// To holds the ids that it may write; with Vague, there may be others.
	To    []string
	Vague bool
	// From, unless nil, holds the only cells that it replaces; Marker, unless
	// negative, is the light flag that their squares have.
	From   []string
	Marker int
}

type effect struct {
	*site
	ends, moves bool
	write       *Write
	text        string
	inPlay      bool
}

var (
	enders = strings.Fields("exit win nuke generate_stairs generate_special_stairs")
	movers = strings.Fields("relocate displace phase nuke set_permanence place_player join_regions open_safe_way")
	// harmless are the starts of the names in generator that change no cell.
	harmless = strings.Fields("get_ fast_get random_ find_ is_empty each around cross_around scan cell_set roll_pair drop_coord " +
		"safe_empty standard_empty set_blood scatter_blood scatter_item being_weight item_amount tile_new create_translation On")
	cellWriters = strings.Fields("set_cell raw_set_cell flood push_cell fill fill_edges fill_pattern transmute transmute_by_flag")
)

func (p *Program) noteEffects(s *site) {
	e := effect{site: s}
	switch expr := s.expr.(type) {
	case *ast.StringExpr:
		if !isCompared(s) && word().FindString(expr.Value) == expr.Value {
			e.text = expr.Value
		}
	case *ast.IdentExpr:
		name := p.global(expr)
		e.ends, e.moves = name == "BF_BOSS" && (s.role != member || p.siteOf(s.parent).role == assigned), name == "ITEMTYPE_TELE" ||
			p.isSetLight(s, name)
		e.inPlay = e.ends
	case *ast.AttrGetExpr:
		p.memberEffects(&e, expr)
	case *ast.FuncCallExpr:
		p.callEffects(&e, expr)
	}
	if e.ends || e.moves || e.write != nil || e.text != "" {
		if _, known := p.inPlay[s.in]; !known {
			p.inPlay[s.in] = p.runsInPlay(s.in, map[*function]bool{})
		}
		e.inPlay = e.inPlay || p.inPlay[s.in]
		p.effects = append(p.effects, e)
	}
}

// isSetLight reports whether a light flag that walls or gates depend on may be changed here.
func (p *Program) isSetLight(s *site, name string) bool {
	call, isCall := s.parent.(*ast.FuncCallExpr)
	return (name == "LFPERMANENT" || strings.HasPrefix(name, "LFMARKER")) && (!isCall || !strings.HasPrefix(p.calledName(call), "transmute_"))
}

func (p *Program) memberEffects(e *effect, index *ast.AttrGetExpr) {
	name := literal(index.Key)
	if e.role == assigned {
		if view, isIndex := p.constant(index.Object).(*ast.AttrGetExpr); isIndex && literal(view.Key) == "map" {
			e.write = p.writeOf(e.value)
		}
		e.ends = name == "nuketime" || name == "OnExit"
		e.inPlay = name == "nuketime"
	} else if e.role != called && e.role != indexed && e.holder == nil {
		// A function that is handed on may be called with anything, at any time.
		entry := memberOf(p.typeOf(index.Object), name)
		if entry != nil && entry.Kind != api.PropertyEntry {
			e.ends, e.moves, e.inPlay = slices.Contains(enders, name), true, true
		}
	}
}

func (p *Program) callEffects(e *effect, call *ast.FuncCallExpr) {
	name, entry := p.calledName(call), p.callee(call, mostSteps)
	e.ends = slices.Contains(enders, name) && !p.isStairsHook(e.in)
	e.moves = slices.Contains(movers, name) || name == "drop_being" && p.typeOf(argument(call, 0)) == "player"
	required, _ := p.text(argument(call, 0))
	switch {
	case name == "loadstring", name == "require" && strings.HasPrefix(required, api.StockName+":") &&
		!slices.ContainsFunc(p.files, func(f *file) bool { return f.Library }):
		e.write, e.inPlay = &Write{Vague: true, Marker: -1}, true // code that is not read here
	case entry == nil && !slices.Contains(cellWriters, name) && memberOf(libraryPrefix+"generator", name) == nil:
	case entry != nil && entry.Owner != "generator" && !slices.Contains(cellWriters, name):
	case slices.ContainsFunc(harmless, func(start string) bool { return strings.HasPrefix(name, start) }):
	case entry == nil:
		e.write = &Write{Vague: true, Marker: -1}
	default:
		i := slices.IndexFunc(entry.Params, func(param api.Param) bool { return param.Types[0] == "cell_id" })
		if i < 0 || name == "maze_dungeon" || name == "smooth_caves" {
			i = len(call.Args)
		}
		e.write = p.writeOf(argument(call, i))
		if from := p.writeOf(argument(call, 0)); strings.HasPrefix(name, "transmute") && name != "transmute_marker" && !from.Vague {
			e.write.From = from.To
		}
		if marker, isNumber := p.loadedValue("", p.global(argument(call, 0))).(lua.Number); isNumber && name == "transmute_marker" {
			e.write.Marker = int(marker)
		}
	}
}

func (p *Program) writeOf(cell ast.Expr) *Write {
	w := &Write{Vague: cell == nil, Marker: -1}
	for _, c := range p.choices(cell) {
		if id := literal(c.expr); id != "" {
			w.To = append(w.To, id)
		} else {
			w.Vague = true
		}
	}
	return w
}

// isStairsHook reports whether a function is a cell's OnExit, which needs that cell to be reached.
func (p *Program) isStairsHook(fn *function) bool {
	return fn != nil && fn.site.field == "OnExit" && p.blueprintOf(fn.site) == "cell"
}

// runsInPlay is false for the top of a file, for builders, and for the
// functions that only these call.
func (p *Program) runsInPlay(fn *function, seen map[*function]bool) bool {
	if fn == nil || seen[fn] {
		return false
	}
	seen[fn] = true
	uses, named := p.usesOf(fn)
	switch name := p.nameOf(fn); {
	case name == "Create" || name == "OnGenerate" || name == "OnRegister" || name == "run" && fn.site.target != nil:
		uses = p.declared.references[name]
	case !named || len(uses) == 0 && fn.site.holder == nil:
		return true
	}
	return slices.ContainsFunc(uses, func(s *site) bool {
		_, isMethodCall := s.expr.(*ast.FuncCallExpr)
		return s.role != called && !isMethodCall && s.field != "Create" || p.runsInPlay(s.in, seen)
	})
}

// Powers returns what the scripts could do on the level that a file registers.
func (p *Program) Powers(level, fileName string) Powers {
	home, concerned := p.fileNamed(fileName), map[*file]bool{}
	for _, f := range p.files {
		concerned[f] = home == nil || f == home || len(f.levels) == 0 || slices.ContainsFunc(f.exports, func(name string) bool {
			return home.words[name] && name != level || isHookName(name)
		})
	}
	var powers Powers
	for _, e := range p.effects {
		if other := e.file.levelAt(e.expr.Line()); !concerned[e.file] || other != "" && other != level && p.isPrivate(e.site, other) {
			continue
		}
		if e.text != "" {
			powers.Named = append(powers.Named, e.text)
		}
		if !e.inPlay {
			continue
		}
		powers.Ends, powers.Moves, powers.Played = powers.Ends || e.ends, powers.Moves || e.moves, append(powers.Played, e.text)
		if e.write != nil {
			powers.Writes = append(powers.Writes, *e.write)
		}
	}
	return powers
}

// isPrivate reports whether a site in a level's definition runs on that level only.
func (p *Program) isPrivate(s *site, level string) bool {
	for fn := s.in; fn != nil; fn = fn.site.in {
		if fn.site.field == "OnRegister" {
			return false
		}
	}
	return !slices.ContainsFunc(p.declared.references[level], func(use *site) bool { return use.role == indexed })
}
