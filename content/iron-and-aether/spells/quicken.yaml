name: Quicken
summary: Makes a target act and move twice as fast.
lists: [Reality]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - The target's actions take half the time, down to 0.5 seconds for attacks and to no time for anything else.
  - It gains one extra reaction, and its Dodge, Reflex and speed are all doubled.
  - It can run on water and along walls, but falls if it stops there.
keywords: [haste, speed]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
