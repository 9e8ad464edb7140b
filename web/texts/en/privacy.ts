export const privacy = {
  entries: [
    [
      "On the server",
      "A table keeps the names, scores and moves of those who sit at it or wait for a seat, its last 50 games move by move, the results of all its games, and a hash of each browser’s secret token. Anyone with the code can see the names and games, and so can a chat that draws a preview of the link. Nothing is stored about watchers, and table talk is passed on and never stored.",
    ],
    [
      "The regulars’ book",
      "A table’s book keeps its title and, for every game, the date, the players’ names, their knocks and Shock Outs and who lost. That includes games with real dice and who entered them, imported lists, struck games, and guests who never came to this site. Anyone with the code can read and download it. The host can delete the table and its book there at any time. If you have sat at the table, your browser keeps a copy of the book, and your entries until they are sent.",
    ],
    [
      "Tournaments",
      "A tournament keeps its title and settings, the entrants’ names and teams, including those that the organiser typed in, the draws, the results and who entered them, and a hash of each entrant’s and organiser’s secret token. Anyone with the code can read and download the names and results. It is deleted two years after its last change, after 30 days if nothing was drawn, or when the organiser deletes it. Its online tables are deleted with it, or expire before it like any other. Your browser keeps the name you follow, your table, and results until they are sent.",
    ],
    [
      "For how long",
      "A table is deleted 90 days after its last change, after two years if it has a title, entered games or games on two evenings, or after a day if nobody came. If this site runs on Cloudflare, deleted data can be recovered there for another 30 days.",
    ],
    [
      "In your browser",
      "Your name, your secret token, your settings, your recent tables, your games against bots and on one phone, your daily fives and the names and results in the links that friends sent you, a copy of the game itself for playing without a connection, and what you saw of your last games, to check the dice. Clearing this site’s data removes them. A link to your daily five holds your name, face and choices after its “#”, which browsers do not send to the server.",
    ],
    [
      "One cookie",
      "Once you have sat down at an online table, a cookie holds a copy of your secret token for 400 days after you last played. It gives you your seats back if your browser clears its storage, as Safari does after a week. The server keeps no copy and uses it for nothing else. Clearing this site’s cookies removes it.",
    ],
    [
      "What is not done",
      "No tracking, no requests to anyone else. Your network address is counted for a minute to slow down floods; the game neither stores nor logs it. The company that hosts the server sees it, as with any website.",
    ],
  ],
  storedInEu: ["Where", "This site stores its tables in the European Union."],
  operator: "Who runs this site",
  legal: "Legal notice of this site’s operator",
};
