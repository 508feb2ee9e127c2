name: Snarl
summary: Set every lace, strap and bowstring in a crowd knotting itself to its neighbour.
school: filimancy
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: standard
range: near
extent: All enemies in a Zone
zone: true
duration: Up to one Turn
slot: focus
effect: Belts, reins, hair and rigging reach for each other. Each enemy must resist or be tied to the nearest
  creature or fixture. A tied creature cannot leave the Zone and takes a Hindrance with weapons. Cutting free takes
  a Standard Action and ruins the strap. A creature with no clothing, harness or long hair is immune.
twist: Every knot in the Zone comes undone instead, on friend and foe, from bootlaces to moorings.
safety: Your own laces and sleeves truss you. Getting free takes a Standard Action.
safetyAt:
  moderate: It takes a Turn and a friend with a knife.
  major: Your collar tightens too, for 5 HP.
  dire: Everyone beside you is bound into the bundle, and each loses 8 HP.
prepared:
  text: The knots hold after you stop, so the Working needs no slot.
  bonus: 0
  slot: none
charmed:
  sympathy: a tangle from the bottom of a workbasket
  grimoire: true
keywords: [entangle, restrain, control, crowd, rope, trip]
related:
  - agate/hedge-of-spite
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
