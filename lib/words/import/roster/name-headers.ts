import { byHeaderKey, headerKey } from "../columns/header-words";
import type { Role } from "../columns/roles";

const NAME_HEADERS = byHeaderKey<Role>({
  name: "name,names,full name,display name,student,students,student name,student names,student full name,name of student,pupil,pupils,pupil name,learner,child,participant,attendee,first name last name,first name surname,last name first name,last first,name original name,schüler,schülerin,schüler in,schüler innen,schülername,vollständiger name,name vorname,nachname vorname,vorname nachname,nombre completo,alumno,alumna,alumno a,alumnos,estudiante,estudiantes,nombre y apellidos,apellidos y nombre,apellidos nombre,nom complet,élève,élèves,nom prénom,nom et prénom,prénom nom,studente,alunno,aluno,nome completo,naam,leerling,uczeń,imię i nazwisko,фио,ф и о,ученик,учащийся,полное имя,фамилия имя,фамилия и имя,الاسم,الاسم الكامل,اسم الطالب,الطالب,氏名,名前,姓名,이름,성명",
  firstName:
    "first name,firstname,first,given name,given names,forename,legal forename,student first name,vorname,vornamen,rufname,nombre,nombres,prénom,prénoms,nome,voornaam,imię,jméno,förnamn,etunimi,ad,adı,имя,ім'я,الاسم الأول,名",
  lastName:
    "last name,lastname,last,surname,family name,legal surname,student last name,nachname,familienname,zuname,apellido,apellidos,apellido s,primer apellido,segundo apellido,apellido 1,apellido 2,nom,nom de famille,cognome,sobrenome,apelido,achternaam,nazwisko,příjmení,efternamn,sukunimi,soyad,soyadı,фамилия,прізвище,اسم العائلة,الاسم الأخير,اللقب,姓",
});

/** The roles that a header row gives its columns, or undefined if the row names no column of names. */
export function nameRoles(cells: readonly string[]): Role[] | undefined {
  const named = cells.map(
    (cell) => NAME_HEADERS.get(headerKey(cell)) ?? NAME_HEADERS.get(headerKey(cell.split("(")[0] ?? "")),
  );
  const has = (role: Role): boolean => named.includes(role);
  if (!named.some(Boolean)) return undefined;
  // "Name" beside "Vorname" is the last name; "Nombre" or "Nom" by itself is the whole name.
  const asName = has("firstName") && has("lastName") ? "ignore" : has("firstName") ? "lastName" : "name";
  const isPair = has("firstName") && (has("lastName") || has("name"));
  const only = has("name") ? named.indexOf("name") : named.findIndex(Boolean);
  return named.map((role, column) => {
    if (isPair) return role === "name" ? (column === only ? asName : "ignore") : (role ?? "ignore");
    if (has("name") && has("lastName"))
      return column === only ? "firstName" : role === "lastName" ? role : "ignore";
    return column === only ? "name" : "ignore";
  });
}
