name: Confuse
summary: A target acts at random each turn.
lists: [Illusion]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target rolls a d6 each turn to see what it does.
  - On a 1 it stands still, though it still defends itself. On a 2 it moves at full speed in a random direction for 3
    seconds. On a 3 it goes prone. On a 4 it spends all its actions attacking the closest creature. On a 5 it drops what
    it holds. On a 6 it takes a normal turn.
  - On a Partial Success, it makes the same roll, but a 4 or 5 is also a normal turn. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
keywords: [mind, confusion]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
