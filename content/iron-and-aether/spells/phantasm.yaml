name: Phantasm
summary: An illusion that only its victim perceives, and that can hurt it.
lists: [Illusion]
mana: { text: "6", cost: 6 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Psychic
  types: [psychic]
  sustained: true
  lands: later
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target alone perceives an illusory creature or object, with every sense but touch. It treats
    the illusion as real, and explains away any contradiction.
  - Whenever the illusion seems to hit it, it takes psychic damage (1d6 per point of Arcane Power, plus your
    spellcasting ability).
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
doubt: No separate effect is printed for a Partial Success. The rule on repeated saves implies that the phantasm also
  takes hold on a Partial Success, with an earlier repeat save.
keywords: [mind, hallucination]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
