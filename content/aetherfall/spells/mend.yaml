name: Mend
summary: Restores HP, and treats injury, poison and illness.
school: Vivimancy
complexity: 3
time: 5
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
tiers:
  weak:
    text: >-
      The target regains 1d4 HP. Their bleeding stops and their pain eases, which makes them stable but not fit to
      fight.
    dice:
      - dice: 1d4
        kind: healing
        to: target
  standard:
    text: >-
      The target regains 2d6 HP. The spell mends a cracked bone, cancels ordinary poison, and gets someone on the
      verge of Maimed working again.
    dice:
      - dice: 2d6
        kind: healing
        to: target
  strong:
    text: >-
      The target regains 3d8 HP. The spell heals fractures, deep wounds, disease and serious poison, and lifts someone
      from Incapacitated to Harmed.
    dice:
      - dice: 3d8
        kind: healing
        to: target
  spectacular:
    text: >-
      The target regains 4d10 HP. The spell regrows tissue, clears deep corruption, repairs catastrophic injury and
      saves the dying.
    dice:
      - dice: 4d10
        kind: healing
        to: target
misfire:
  text: The target loses 1d6 HP. If they are Incapacitated, this may start their death saves.
  dice:
    - dice: 1d6
      kind: damage
      to: target
doubt: >-
  One summary table in the game's design notes gives a casting time of 4 counts. Mend's own entry there, The Grimoire
  and the spell compendium all give 5, which we keep.
keywords: [heal, cure, wounds, poison, disease, stabilise, first aid]
related:
  - aetherfall/purge
  - aetherfall/fortify
  - aetherfall/bloom
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
