name: Geas
summary: Binds a target to a task for a month.
lists: [Life]
mana: { text: "15", cost: 15 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 3m, metres: 3 }
damage:
  text: Psychic, triple proficiency
  types: [psychic]
  scale: 3
  sustained: true
  lands: later
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 Month, seconds: 2592000 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target must carry out one task that you set. The task cannot involve taking damage
    deliberately or knowingly. No effect is listed for a success.
  - If it acts against the task, it takes psychic damage (3d6 per point of Arcane Power, plus your spellcasting
    ability), at most once a minute.
doubt: No result is given for a Partial Success. One line has the target giving the task to the caster, evidently a
  slip, since the next has the caster set it.
keywords: [command, compel, quest]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
