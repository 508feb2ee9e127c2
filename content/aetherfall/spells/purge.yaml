name: Purge
summary: Rids a living body of curses, taint and outside influence.
school: Vivimancy
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
tiers:
  weak:
    text: >-
      You clear magical residue, or speed a mild toxin out of the body. Or you suspend the symptoms of a weak curse
      for a time.
  standard:
    text: >-
      You end an ordinary curse, a magical illness, a magical parasite or an outside influence. The target briefly
      convulses.
  strong:
    text: >-
      You end a powerful curse, a long-standing taint, an entity's hold, or the early stages of mutation by dark
      magic. The target may pass out.
  spectacular:
    text: >-
      You end entrenched corruption, late-stage mutation or a binding laid by a mighty entity, or you cleanse an area.
      Whatever is expelled takes physical form, and will infect again unless it is confined.
misfire:
  text: >-
    The target is no better, and you take on a mild form of the taint, with its visions and urges, for 1d4 hours.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: caster tainted
keywords: [cure, cleanse, remove curse, corruption, possession, poison, mutation]
related:
  - aetherfall/mend
  - aetherfall/banish
  - aetherfall/unbind
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
