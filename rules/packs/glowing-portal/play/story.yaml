# The book asks for no history, so these questions are our own.
questions:
  - name: Background
    ask: Where are they from, and how did they come by their skills?
    example: A farm boy who trained as an army medic, and now works nights at a city clinic.
  - name: Motive
    ask: What do they want badly enough to walk into danger for?
    example: To clear his name before his daughter is old enough to ask.
  - name: Troubles
    ask: What is the story behind their disadvantages?
    example: He has been drinking since the night that he left a patient behind.
  - name: People
    ask: Who matters to them, and how do they know the other characters?
    example: He owes his old sergeant a favour, and once stitched up the team's driver.
