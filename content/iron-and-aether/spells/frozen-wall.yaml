name: Frozen Wall
summary: A wall of halted time blocks everything but light.
lists: [Reality]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Reflex
  options: [reflex]
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - Time halts along a wall. The wall can be straight, curved or any other shape.
  - It blocks everything but light, and whatever touches it rebounds harmlessly.
  - Those caught in it as it forms must save.
  - On a failed save, a creature is restrained. On a Partial Success, it is either put out on a random side or grappled,
    with an even chance of each. On a success, it chooses its side.
keywords: [barrier, time, restrain]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
