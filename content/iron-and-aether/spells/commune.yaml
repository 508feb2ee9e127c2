name: Commune
summary: Calls a soul back to its corpse to answer five questions.
lists: [Death]
mana: { text: "5", cost: 5 }
time: { text: 10.5s, seconds: 10.5 }
range: { text: 3m, metres: 3 }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Corpse, shape: targets }
effects:
  - The soul returns to its corpse, if it is able to and is not Undead. It stays for five questions, or until the spell
    ends.
  - It may refuse to answer, or lie.
  - The body is not repaired. If it cannot hear or reply, the Mana is lost.
  - The spell works on the same corpse only once in 24 hours.
keywords: [speak with dead, question]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
