questions:
  - name: Background
    ask: Where did they grow up, what did they learn, and what has happened to them since?
    example: A miner's daughter who trained as an army medic, and was discharged after one bad night.
  - name: Hopes and fears
    ask: What do they want most, and what do they dread?
    example: Wants her licence back. Dreads meeting anyone from her old unit.
  - name: Character hook
    ask: >-
      A hook is a way for the GM to draw you into the story, and one of these three is enough. Is there a goal, a
      mystery or a loose end in their past?
    example: Her brother stopped writing two years ago, and nobody will say why.
  - name: Group hook
    ask: Are they part of a group in the game's world, or of one that you form with other players if the GM agrees?
    example: She patches up the dockers' union, and asks no questions.
  - name: Plot hook
    ask: Does their past tie them to the game's main story? Talk to the GM before you write this one.
    example: She was the last to see the missing colonel alive.
