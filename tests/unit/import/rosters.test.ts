import { expect, it } from "vitest";
import { encode, xlsx } from "../../support/import-files";
import { readNames } from "./read";

it.each([
  "1. Ana Ruiz\n2. Bo Chen",
  "Class 7b\nAna Ruiz\nBo Chen",
  "Ms Weber’s class\n\nAna Ruiz\nBo Chen",
  "Name\nRuiz, Ana\nBo Chen",
  "Ruiz, Ana\nBo Chen",
  'Ana Ruiz <a@school.example>; "Chen, Bo" <b@school.example>',
  "First Name [Required],Last Name [Required]\nAna,Ruiz\nBo,Chen",
  "Last Name,First Name,Quiz\nDate,,3 Jan\nPoints,,10\nRuiz,Ana,9\nChen,Bo,7",
  "Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\nRuiz,Ana,Ruiz,Annie\nChen,Bo,Chen,Bob",
  "name\tlongName\tforeName\nRuizAna\tRuiz\tAna\nChenBo\tChen\tBo",
  "Oppilas;Luokka\nAna Ruiz;7b\nBo Chen;7b",
  "Girls\tBoys\nAna Ruiz\tBo Chen",
  "Ruiz, Ana, female\nChen, Bo, male",
  "Name,Mark,Name,Mark\nAna Ruiz,1,Bo Chen,2",
  "Ana Ruiz; Bo Chen",
  "Ana\tRuiz\t9\nBo\tChen\t7",
  "17,Ana Ruiz,a@school.example\n18,Bo Chen,b@school.example",
  "Ana Ruiz, a@school.example\nBo Chen, b@school.example",
  "Ana Ruiz <a@school.example>; Bo Chen <b@school.example>",
  "Nr.;Name;Vorname\n1;Ruiz;Ana\n2;Chen;Bo",
  "NOM;Prénom\nRuiz;Ana\nChen;Bo",
  "Фамилия\tИмя\nRuiz\tAna\nChen\tBo",
  "Username,Given Name,Family Name,Parent name\naruiz,Ana,Ruiz,Eva Ruiz\nbchen,Bo,Chen,Li Chen",
  'Student,ID\n    Points Possible,\n"Ruiz, Ana",1\n"Chen, Bo",2',
  "Full Name\tUser Action\nAna Ruiz\tJoined\nAna Ruiz\tLeft\nBo Chen (Guest)\tJoined",
])("keeps only the names of %j", async (text) => {
  expect((await readNames(text)).names).toEqual(["Ana Ruiz", "Bo Chen"]);
});

it("reads the participants of a Teams report once, without the organiser", async () => {
  const report = [
    "\ufeff1. Summary",
    "Meeting title\tGerman 7b",
    "Attended participants\t3",
    "",
    "2. Participants",
    "Name\tFirst Join\tEmail\tRole",
    "Eva Weber\t9:00\tw@school.example\tOrganizer",
    "Ruiz, Ana\t9:01\ta@school.example\tAttendee",
    "Bo Chen (Unverified)\t9:02\t\tAttendee",
    "",
    "3. In-Meeting Activities",
    "Name\tJoin Time\tEmail\tRole",
    "Ruiz, Ana\t9:01\ta@school.example\tAttendee",
  ];
  const { names, problems } = await readNames(encode(report.join("\r\n"), "utf-16le"));
  expect(names).toEqual(["Ana Ruiz", "Bo Chen"]);
  expect(problems).toEqual(expect.arrayContaining(["7 organiser", "13 repeat"]));
});

it("reads a spreadsheet, and a code page by the language of the interface", async () => {
  const sheet = [["7b"], [], ["", "Surname", "Forename"], ["", "Ruiz", "Ana"], ["", "", "Bo"]];
  expect((await readNames(xlsx({ Class: sheet }))).names).toEqual(["Ana Ruiz", "Bo"]);
  expect((await readNames(encode("Ян\nЮля", "windows-1251"), "ru")).names).toEqual(["Ян", "Юля"]);
  expect((await readNames(encode("Żaneta Dąbrowska", "windows-1250"))).names).toEqual(["Żaneta Dąbrowska"]);
});

it.each([
  ["Anne-Marie\nJean-Luc\nMarie-Claire", ["Anne-Marie", "Jean-Luc", "Marie-Claire"]],
  ["King, Sam, Jr.\nRuiz, Ana\nFord, Jr., Al", ["Sam King Jr.", "Ana Ruiz", "Al Ford Jr."]],
  ['Name\tClass\nChen, Bo "Bobby"\t7b', ['Bo "Bobby" Chen']],
  ["Apellido1;Apellido2;Nombre\nGarcía;López;María", ["María García López"]],
  ["Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg", ["Jan van der Berg"]],
  ["山田\u3000太郎\n佐藤\u3000花子", ["山田 太郎", "佐藤 花子"]],
  ["Table 1: Ana, Bo, Cy\nTable 2: Di, Ed", ["Ana", "Bo", "Cy", "Di", "Ed"]],
  ["Ana, Bo, Cy\nDi, Ed, Flo", ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]],
  ["1. Ana\t3. Cy\n2. Bo\t4. Di", ["Ana", "Cy", "Bo", "Di"]],
  ["Ana, Bo, Cy", ["Ana", "Bo", "Cy"]],
  ["Ana\tfemale\nBo\tmale", ["Ana", "Bo"]],
])("reads the names in %j", async (text, names) => expect((await readNames(text)).names).toEqual(names));

it("gets through a line of nothing but colons", async () => {
  const { problems } = await readNames(`Ana: 7b\n${": ".repeat(200_000)}\nBo: 7b`);
  expect(problems).toEqual(["2 heading"]);
});

it("names the rows past the size of a class", async () => {
  const { names, problems } = await readNames("Ana\n".repeat(201));
  expect([names.length, problems]).toEqual([200, ["201 classFull"]]);
});
