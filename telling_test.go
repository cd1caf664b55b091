package drl_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
)

const yard = `
register_level "yard" { name = "Yard", Create = function () generator.fill("floor") level:player(10, 10) end }
core.declare("post", function (id, dx, dy)
	local b = level:drop_being(id, player.position + coord.new(dx, dy or 0))
	b.speed = 0
	return b
end)
core.declare("sure", function (b, sides, dice)
	local gun = b.eq.weapon
	gun.flags[IF_AUTOHIT], gun.damage_dice, gun.damage_sides = true, dice or 1, 1
	gun.damage_add = sides - (dice or 1)
	return b
end)`

func inYard(t *testing.T, setUp string) *drl.Game {
	g := begun(t, script(t, yard), drl.Setup{Level: "yard", Seed: 1})
	must(g.Do(drl.Command{Verb: engine.Ready}))(t)
	must(g.Eval(setUp))(t)
	return g
}

func TestFightsAreToldInWordsAndNumbers(t *testing.T) {
	const aim = `b:fire(player.position, b.eq.weapon)`
	for play, want := range map[string]string{
		`player.eq.armor = "barmor" local b = sure(post("former", 3), 9) ` + aim:                           "The hollow miner shoots you for 7 (armour 2).",
		`for y = -1, 1 do local b = sure(post("former", 3, 3 * y), 2) ` + aim + ` end`:                     "3 hollow miners shoot you for 6.",
		`local b = sure(post("captain", 3), 1) ` + aim:                                                     "The hollow guard shoots you for 4 (4 times).",
		`local b = sure(post("former", 12), 3) b.vision = 15 ` + aim:                                       "Something unseen shoots you for 3.",
		`local b = sure(post("former", 3), 13) ` + aim:                                                     "The hollow miner shoots you for 13; you are thrown back.",
		`player.flags[BF_INV] = true local b = sure(post("former", 3), 3) ` + aim:                          "The hollow miner shoots you for 0 (100% resisted).",
		`player.tohit = -50 player:fire(post("imp", 8).position, player.eq.weapon)`:                        "You shoot at the ifrit, and miss.",
		`sure(player, 11):fire(post("former", 3).position, player.eq.weapon)`:                              "You shoot the hollow miner for 11, and it dies.",
		`player.eq.weapon = "shotgun" sure(player, 60):fire(post("former", 8).position, player.eq.weapon)`: "You shoot the hollow miner for 26, and it dies.",
		`post("former", 4) post("former", 5) level:explosion(coord.new(14, 10), 2, 0, 40, 1, RED)`:         "A blast hits 2 hollow miners for 80, and 2 burst.",
		`level.map[player.position] = "lava" player:apply_damage(12, TARGET_FEET, DAMAGE_FIRE)`:            "The lava hurts you for 12.",
		`player:apply_damage(5, TARGET_TORSO, DAMAGE_BULLET)`:                                              "You take 5 bullet damage.",
		`player.hp = player.hp - 4`: "You lose 4 health.",
		`post("imp", 2):kill()`:     "The ifrit dies.",
	} {
		g := inYard(t, `post("demon", 40)`)
		told := g.Chronicle().Told
		must(g.Eval(play))(t)
		if got := text.Plain(strings.Join(g.Chronicle().Since(told), "|")); got != want {
			t.Errorf("%s\ntells %q, want %q", play, got, want)
		}
	}
}

func TestEachLostHitPointIsToldAndOutlastsASave(t *testing.T) {
	loss := regexp.MustCompile(`(?:you for|You take|You lose) (\d+)`)
	for seed := range uint64(3) {
		g, player, told := begun(t, must(drl.Load())(t), drl.Setup{Seed: seed, Depth: 6, DepthKit: true}), bot.New("fight"), 0
		for range 700 {
			before := g.Chronicle().Told
			must(g.Do(player.Next(g)))(t)
			for _, match := range loss.FindAllStringSubmatch(text.Plain(strings.Join(g.Chronicle().Since(before), " ")), -1) {
				told += must(strconv.Atoi(match[1]))(t)
			}
			if g.Commands()%200 == 0 && !g.Rules().Over() {
				g = drltest.Reloaded(t, g)
			}
		}
		listed := 0
		for _, n := range g.Chronicle().Harm {
			listed += n
		}
		if taken := g.Rules().Statistics["damage_taken"]; taken == 0 || told != taken || listed != taken {
			t.Errorf("seed %d: %d damage was taken, %d told and %d listed", seed, taken, told, listed)
		}
	}
}

func TestTheMortemHasDamageBySourceAndTheLastTurns(t *testing.T) {
	g := inYard(t, `local b = sure(post("former", 3), 200) player:apply_damage(5) b.speed = 100`)
	must(g.Do(ticks(900)))(t)
	mortem := g.Chronicle().Mortem(g.Rules())
	for _, want := range []string{"    200  hollow miner", "      5  traps and the like", "    -0.1 s  You die."} {
		if !slices.Contains(mortem, want) {
			t.Errorf("want %q in\n%s", want, strings.Join(mortem[len(mortem)-12:], "\n"))
		}
	}
	if !slices.Contains(g.Rules().Messages, "You are hit!") {
		t.Errorf("the messages that scripts see have changed: %q", g.Rules().Messages)
	}
}

func TestForecastsAgreeWithWhatHappens(t *testing.T) {
	for _, setUp := range []string{
		`post("former", 5).hp = 5`, `player.eq.weapon = "shotgun" post("knight", 3).hp = 12`, `player.eq.weapon = "chaingun" post("imp", 6).hp = 8`,
		`player.eq.weapon = "plasma" post("baron", 2).hp = 16`, `player.eq.weapon = "knife" post("demon", 1).hp = 5`,
	} {
		const tries = 1500
		g := inYard(t, setUp)
		rules, mark, kills, damage := g.Rules(), must(g.Mark())(t), 0, 0
		victim, at := rules.Level.Beings[1], rules.Level.Beings[1].Pos
		want, command := rules.ForecastBlow(rules.Hero(), victim), drl.Command{Verb: engine.Strike, Dir: at.Sub(rules.Hero().Pos)}
		if gun := rules.Hero().Weapon(); gun.IsGun() {
			want, command = rules.ForecastShot(rules.Hero(), gun, victim, false), drl.Command{Verb: engine.Fire, Target: at}
		}
		for try := range uint64(2 * tries) {
			if err := g.Rewind(mark); err != nil {
				t.Fatal(err)
			}
			rules.Rand.State, victim = try*7919, rules.Level.Beings[1]
			if try%2 == 1 { // so that it outlasts the volley
				victim.HP, damage = 250, damage+250
			}
			if must(g.Do(command))(t); try%2 == 1 {
				damage -= victim.HP
			} else if rules.Monsters() == 0 {
				kills++
			}
		}
		if mean := float64(damage) / tries; math.Abs(mean-want.Mean) > 0.06*want.Mean || math.Abs(100*float64(kills)/tries-float64(want.Kill)) > 4 || kills == 0 {
			t.Errorf("%s: %+v was forecast, but the mean is %.2f, with %d kills in %d", setUp, want, mean, kills, tries)
		}
	}
}
