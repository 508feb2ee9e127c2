name: Unbind
summary: Undoes seals, wards, bindings and magical locks.
school: Warding
complexity: 2
time: 3
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: You undo a Weak seal or ward, a magical lock, a minor binding or a simple magical trap.
  standard:
    text: >-
      You undo a Standard seal or ward, a tough magical lock, a ward that is weeks old, or a moderate binding.
  strong:
    text: >-
      You undo a Strong seal or ward, a powerful circle of containment, a ward over a whole building, or the hold of a
      powerful curse. There is a short recoil of energy, for which the game gives no figure.
  spectacular:
    text: >-
      You undo a Spectacular seal or ward, the strongest of locks, an ancient ward or a legendary binding. There is a
      shockwave, for which the game gives no figure.
misfire:
  text: >-
    The spells that you are sustaining end. If there are none, one magic item that you carry, chosen at random, is
    inert for 1d4 hours.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: item inert
keywords: [unlock, open, dispel, ward, trap, curse, free]
related:
  - aetherfall/seal
  - aetherfall/banish
  - aetherfall/disruption
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
