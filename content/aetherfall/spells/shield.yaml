name: Shield
summary: Wraps a person in a ward that soaks up incoming damage.
school: Warding
complexity: 2
time: 3
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
description: The ward works as soak, against mundane and magical damage alike.
tiers:
  weak:
    text: The ward soaks 4 damage from one source, and then ends. It lasts up to a minute.
  standard:
    text: A faintly glowing ward soaks 8 damage over several hits. It lasts up to 10 minutes.
  strong:
    text: >-
      The ward soaks 15 damage over any number of hits, and may also cover one adjacent ally. It lasts up to an hour.
  spectacular:
    text: >-
      A ward that is obvious to everyone soaks 25 damage and covers three or four people. It lasts several hours.
misfire:
  text: The next damage that you take is increased by 1d4, and you know nothing of it until then.
  dice:
    - dice: 1d4
      kind: damage
      to: caster, added to the next hit
keywords: [protect, defence, soak, absorb, armour, ward]
related:
  - aetherfall/barrier
  - aetherfall/fortify
  - aetherfall/anchor
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
