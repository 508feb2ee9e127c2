name: Detect
summary: Finds the magic nearby and tells what it is.
school: Divination
complexity: 1
time: 2
exhaustion: { weak: 2, standard: 4, strong: 6, spectacular: 10 }
tiers:
  weak:
    text: >-
      For an instant, within arm's length, you get a yes or no: whether magic is present, an item is magical, or a
      person is in the middle of casting.
  standard:
    text: >-
      For several minutes, you sense the school and rough strength of the running spells in a room, and find its wards
      and magical traps.
  strong:
    text: >-
      For up to an hour, you can name the exact spells in a building and trace who cast them. You also see ley lines,
      flows of magic and the edges of zones.
  spectacular:
    text: >-
      For several hours, you see every spell, enchantment, magical creature and ley line in a city block, and can tell
      casters apart by their signatures. Where magic is dense, this is overwhelming.
misfire:
  text: >-
    For 1d4 hours, the magical seems mundane to you and the mundane magical. You are at −10% on checks that involve
    magic.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: penalty
keywords: [detect magic, sense, identify, traps, wards, trace]
related:
  - aetherfall/reveal
  - aetherfall/attune
  - aetherfall/sense-life
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
