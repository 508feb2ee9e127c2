name: Take Control
summary: You command a target's actions telepathically.
lists: [Life]
mana: { text: "6", cost: 6 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, you command the target telepathically, and it carries out your orders on its turn.
  - One second of orders, whatever your DEX, buys up to 3 seconds of actions. Two seconds buy up to 6.
  - Ordering it knowingly to harm or kill itself ends the spell.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
doubt: No separate effect is printed for a Partial Success. The rule on repeated saves implies that control also takes
  hold on a Partial Success, with an earlier repeat save.
keywords: [dominate, mind control, command]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
