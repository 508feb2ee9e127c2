name: Burning Glass
summary: Bend the sky into a lens, and gather a whole field's daylight onto one spot.
school: archemancy
otherSchools: [eidolomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
  - kind: story
    text: The sun is up, and you can see it
difficulty: 8
speed: standard
range: very-far
extent: One creature or object
duration: Up to three rounds
slot: focus
effect: Dusk falls on everything Near the target, and all that light lands on a spot the size of a plate. Roll the
  Damage Table. Sails and thatch ignite, and on 8 or more Hits iron runs. On each later round you can spend your
  Standard Action to roll again against whatever is in that spot, but the spot moves only at a slow walk.
pool: { kind: damage, dice: 10, hit: 4, explode: 5 }
twist: The lens forms inside out. The target stands unhurt in a shaft of freezing dark, and everyone Near it is
  dazzled for a round.
safety: You look through the lens from the wrong end. Lose 6 HP, and you are blind for a Period.
safetyAt:
  dire: Lose 5 more HP, and a black spot stays in the middle of your sight for good.
prepared:
  text: You have ground the lens in advance, so a full moon will serve as the sun.
  extraDice: 1
rite:
  text: Gather a day's sun and keep it, so that the beam can be loosed at night or underground.
  sympathy: a bowl of water that has stood out from dawn to dusk
  grimoire: true
  toll: you cannot feel sunlight for a month
keywords: [fire, sun, beam, siege, damage, attack, darkness]
related:
  - agate/borrowed-ember
  - agate/cinder-lash
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
