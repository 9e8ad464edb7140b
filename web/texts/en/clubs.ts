// Starting a club's book, and keeping hold of it.
export const clubs = {
  purpose:
    "Whoever opens the key link becomes the host of this table at once. So the book stays yours if you lose your phone or are away for months.",
  reminder: "Keep the key link, so that this book stays yours even on a new phone.",
  keepKey: "Keep it",

  youHaveKey:
    "You have opened this table’s key link. It makes you the host on this device, in the place of whoever made it.",
  useKey: "Become the host",
  withoutKey: "Go on without it",
  wrongKey:
    "This key link does not work. It may be incomplete, or a host has made a newer one or handed the role over.",

  provisional: (day: string) =>
    `The host did not hand you this role, so it is provisional until ${day}. Until then you cannot delete the table, wipe the slate, import a list, change other people’s games or names, change a title, hand the role over or make a key link.`,
  isItYours: "Is this your book?",
  openKey: "If you have the table’s key link, open it. It makes you the host again at once.",
  askMember: "A member can give you your seat back. Open the table while one is there, and choose “Get my seat back”.",
  nobodyApproves: "If no member can come to confirm you, carry on with a copy of the book.",
  copy: "Copy the book",

  start:
    "Keep your club’s games with real dice in one book, with standings for each evening and year. It needs no account.",
  copyText:
    "You will be the host of a new table with all games of this book, except those that are struck out. Use the name that you have in the book. The old table stays as it is.",
  title: "Name of the club",
  noTitle: "Give the club a name.",
  noName: "Type your name.",
  begin: "Start the book",
  beginCopy: "Make the copy",

  manyImports: "This table has imported too much today. Try again tomorrow.",

  television: "Show the standings on a television",
  scanToRead: "Scan to read the book",
};
