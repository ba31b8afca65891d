questions:
  - name: Background
    ask: Where did they grow up, what did they learn, and what has happened to them since?
    example: A miner's daughter who trained as an army medic, and was discharged after one bad night.
  - name: Hopes and fears
    ask: What do they want most, and what do they dread?
    example: Wants her licence back. Dreads meeting anyone from her old unit.
  - name: Character hook
    group: Hooks
    ask: A hook gives the GM a way to draw you into the story, and one is enough. Is there a goal, a mystery or a loose end in their past?
    example: Her brother stopped writing two years ago, and nobody will say why.
  - name: Group hook
    group: Hooks
    ask: Do they belong to a group, whether one in the game's world or one that you form with other players? A new group needs the GM's approval.
    example: She patches up the dockers' union, and asks no questions.
  - name: Plot hook
    group: Hooks
    ask: Does their past tie them to the game's main story? Talk to the GM before you write this one.
    example: She was the last to see the missing colonel alive.
