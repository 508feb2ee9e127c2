name: Banish
summary: Ends active magic, and drives out magical beings and their influence.
school: Warding
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
description: Against a magical entity, or magic that a caster has running, the spell takes an opposed check.
tiers:
  weak:
    text: You end one Weak effect, expel a minor presence from an object, or repel a small magical creature.
  standard:
    text: >-
      You end Standard magic, or expel a moderate influence from a person or an area. Or you force a magical creature
      to leave the room, or shut off a magic item for 10 minutes.
  strong:
    text: >-
      You end Strong magic, or expel a powerful entity from an area. Or you clear every running effect from a room, or
      shut off a magic item for hours. The spell is loud and bright.
  spectacular:
    text: >-
      You end Spectacular magic, expel an ancient entity, or make a zone without magic that lasts several hours.
      Everything magical that is running in the area ends, and every caster in range notices.
misfire:
  text: >-
    Magic is drawn in instead of driven out. Random minor effects occur for 1d4 minutes, and nearby magical creatures
    are lured closer.
  dice:
    - dice: 1d4
      kind: duration
      unit: minutes
      to: random effects
keywords: [dispel, exorcise, expel, antimagic, entity, repel]
related:
  - aetherfall/unbind
  - aetherfall/dampen
  - aetherfall/purge
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
