name: Enchant
summary: Turns a handmade object into a permanent magical artifact.
school: Ley Weaving
complexity: 4
time: 120
ritual: true
exhaustion: { weak: 6, standard: 10, strong: 16, spectacular: 24 }
description: >-
  The object must be handmade, never from a factory, and can hold only one enchantment. You need Craft 2 or more, and
  a source spell: a scholar must know it, and a wild caster must have its school.


  First make a Craft check, and lose the materials if it fails. Then cast, and check for backlash. If there is
  backlash, a d100 roll of 50 or less destroys the object.


  The tier sets the level of the object's tag and its Magical Reliability for good. A scholar may take a lower tier,
  but a wild caster may not.


  The source spell decides the tag: Force or Kinesis gives Thundering, Elemental Manipulation gives Elemental, Alter
  Property gives Keen, Foresight gives Homing, Wither gives Venomous, Shield gives Shielding, and Dampen gives Silent.
  Other plausible spells are allowed.
tiers:
  weak:
    text: >-
      The ritual takes 2 hours. The object gains a Weak tag, Magical Reliability 80 and a faint magical signature.
  standard:
    text: >-
      The ritual takes 4 hours. The object gains a Standard tag and Magical Reliability 85. It glows slightly, and is
      obviously magical.
  strong:
    text: >-
      The ritual takes a day. The object gains a Strong tag and Magical Reliability 90, and casters sense it from
      across a room.
  spectacular:
    text: >-
      The ritual takes 2 to 3 days. The object gains a Spectacular tag and Magical Reliability 95. You are debilitated
      for days afterwards, though the game gives no figure.
misfire:
  text: >-
    The object is ruined for good, along with any enchantment that it already had, and you take 1d6 damage.
  dice:
    - dice: 1d6
      kind: damage
      to: caster
      caster: true
noSuppression: true
onBacklash:
  chance: 50
  text: The backlash destroys the object.
doubt: The listed 2 hours is the minimum. The real length of the ritual depends on the tier, up to 3 days.
keywords: [craft, magic item, artifact, weapon, permanent, imbue]
related:
  - aetherfall/attune
  - aetherfall/force
  - aetherfall/kinesis
  - aetherfall/elemental-manipulation
  - aetherfall/alter-property
  - aetherfall/foresight
  - aetherfall/wither
  - aetherfall/shield
  - aetherfall/dampen
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
