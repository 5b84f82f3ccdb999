title: Podium
function: true
