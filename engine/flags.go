package engine

// Flag is one member of a set of [Flags]. Saves and scripts hold these numbers:
// a new flag goes at the end of its group. An item's [ItemType] is a flag too.
// Each group starts low, as a Lua set of flags is as long as its highest one.
type Flag uint8

// Flags is a set of flags.
type Flags [4]uint64

// Has reports whether the flag is set.
func (s *Flags) Has(f Flag) bool { return s[f/64]&(1<<(f%64)) != 0 }

// Set sets or clears the flag.
func (s *Flags) Set(f Flag, on bool) {
	s[f/64] &^= 1 << (f % 64)
	if on {
		s[f/64] |= 1 << (f % 64)
	}
}

// Item flags; docs/api.md says what each flag of each group does.
const (
	IFUnique Flag = iota + 12
	IFExotic
	IFSetItem
	IFPistol
	IFShotgun
	IFRocket
	IFBlade
	IFGlobe
	IFAIHealPack
	IFPluralName
	IFNoDestroy
	IFNukeResist
	IFNoDurability
	IFNoDegrade
	IFNoRepair
	IFCursed
	IFNoDrop
	IFDestroy
	IFModified
	IFAssembled
	IFModable
	IFSingleMod
	IFNonModable
	IFNoAmmo
	IFNoUnload
	IFRecharge
	IFNecroCharge
	IFPumpAction
	IFChamberEmpty
	IFSingleReload
	IFAutoHit
	IFFarHit
	IFUnseenHit
	IFSpread
	IFScatter
	IFDualShotgun
	IFDestructive
	IFThrowDrop
	IFCleave
	IFHalfKnock
	IFAltTarget
	ifFeature // the places of two item types
	ifThrown
	IFLater // it follows the rules of DRL 0.10: see [Being.gearFactor] and [Game.activate]
	IFExactHit
	IFInstantHit
	IFPierceHit
	IFRayGun
	IFBlockMove
	IFBlockLOS
	IFBlockShot
	IFFeatureName
	IFUniqueName
	IFLob
)

// Being flags.
const (
	BFBoss Flag = iota + 1
	BFInvulnerable
	BFEnviroSafe
	BFKnockImmune
	BFSelfImmune
	BFOpenDoors
	BFCharge
	BFHunting
	BFNoDrop
	BFNoExp
	BFUniqueName
	BFSessile
	BFNoMelee
	BFNoHeal
	BFImpatient
	BFDarkness
	BFStairSense
	BFPowerSense
	BFBeingSense
	BFLeverSense1
	BFLeverSense2
	BFMapExpert
	BFBerserk
	BFBerserker
	BFRegenerate
	BFVampyre
	BFHardy
	BFFireAngel
	BFMasterDodge
	BFBladeDefend
	BFEntrenchment
	BFBackpack
	BFQuickSwap
	BFInstaUse
	BFMedPlus
	BFPowerBonus
	BFModExpert
	BFScavenger
	BFMaxDamage
	BFPistolMax
	BFCleave
	BFDualGun
	BFDualBlade
	BFGunKata
	BFBulletDance
	BFShottyMan
	BFRocketMan
	BFShottyHead
	BFArmyDead
	BFAmmoChain
	BFGunRunner
	BFNoRunPenalty
	BFFriendly
	BFNoKill
	BFCompanion
)

// Cell flags.
const (
	CFBlockMove Flag = iota + 1
	CFBlockLOS
	CFFragile
	CFHazard
	CFLiquid
	CFCritical
	CFNukable
	CFOpenable
	CFClosable
	CFPushable
	CFCorpse
	CFRaisable
	CFVBloody
	CFStairs
	CFNoChange
	CFNoRun
	CFRunStop
	CFHighlight
	CFOverlay
	CFMultiSprite
	CFStickWall
	CFWarning
	CFFeature // it stands in for a blocking item; see [Level.Ground]
	CFLow     // shots pass, though it stops movement
)

// Level flags.
const (
	LFNoHoming Flag = iota + 1
	LFNoNuke
	LFNuked
	LFRespawn
	LFNoRespawn
	LFUniqueItem
	LFBonus
	LFScript
	LFItemsVisible
	LFBeingsVisible
	LFSharpFluid
	LFBoss
	LFNoBeingReveal
	LFNoItemReveal
)

// Explosion flags.
const (
	EFSelfSafe Flag = iota + 1
	EFSelfHalf
	EFSelfKnockback
	EFNoKnock
	EFHalfKnock
	EFNoDistanceDrop
	EFRandomContent
	EFChain
	EFAfterBlink
)

// Missile flags.
const (
	MFExact Flag = iota + 1
	MFImmediate
	MFHard
	MFRay
)

// Light is the set of flags of one square.
type Light uint32

// Light flags.
const (
	Permanent Light = 1 << iota
	Blood
	Marker1
	Marker2
	NoSpawn
	Explored
	Visible
	Lighted
	Fresh
	Damaged
	Corner
	Marker3
	NoPhase
)

// A square's raw style is the top byte of its flags.
const (
	styleShift       = 24
	StyleBits  Light = 255 << styleShift
)
