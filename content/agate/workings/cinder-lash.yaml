name: Cinder Lash
summary: Crack a whip of live coals that burns and leaves its mark glowing.
school: archemancy
otherSchools: [chymancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: near
extent: One creature or object
duration: Instant
effect: Dust and soot string themselves into a burning cord, and you crack it once. Roll the Damage Table. If it
  deals any harm, the welt glows until the end of your next turn, so the target cannot hide in darkness or behind an
  illusion. The lash can instead cut one rope or strap cleanly, without touching what it holds.
pool: { kind: damage, dice: 5, hit: 4, explode: 6 }
twist: The lash wraps instead of cracking. It does no harm, but ties your wrist to the target's with a cord of hot
  ash until one of you spends a Standard Action to break it.
safety: The lash comes back over your shoulder. Lose 2 HP, and your own welt glows for a Turn.
safetyAt:
  moderate: It coils round you, for 2 more HP.
  major: Lose 5 more HP, and your pack catches fire.
  dire: Lose 9 more HP, and everyone beside you loses 3.
prepared: {}
charmed:
  text: On 3 or more Hits, the target also drops one thing that it holds.
  sympathy: a twist of charred rope
  grimoire: true
keywords: [fire, burn, whip, damage, attack, reveal]
related:
  - agate/borrowed-ember
  - agate/burning-glass
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
