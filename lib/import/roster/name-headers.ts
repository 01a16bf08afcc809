import { byHeaderKey, headerKey } from "../columns/header-words";
import type { Role } from "../columns/roles";

const NAME_HEADERS = byHeaderKey<Role>({
  name: "namn,navn,nimi,név,ad soyad,adı soyadı,jméno a příjmení,nazwisko i imię,nome e cognome,cognome e nome,ονοματεπώνυμο,піб,họ và tên,name,names,full name,display name,student,students,student name,student names,student full name,name of student,pupil,pupils,pupil name,learner,child,participant,attendee,first name last name,first name surname,last name first name,last first,name original name,schüler,schülerin,schüler in,schüler innen,schülername,vollständiger name,name vorname,nachname vorname,vorname nachname,nombre completo,alumno,alumna,alumno a,alumnos,estudiante,estudiantes,nombre y apellidos,apellidos y nombre,apellidos nombre,nom complet,élève,élèves,nom prénom,nom et prénom,prénom nom,studente,alunno,aluno,nome completo,naam,leerling,uczeń,imię i nazwisko,фио,ф и о,ученик,учащийся,полное имя,фамилия имя,фамилия и имя,الاسم,الاسم الكامل,اسم الطالب,الطالب,氏名,名前,姓名,이름,성명",
  firstName:
    "roepnaam,fore name,fornavn,όνομα,first name,firstname,first,given name,given names,forename,legal forename,student first name,vorname,vornamen,rufname,nombre,nombres,prénom,prénoms,nome,voornaam,imię,jméno,förnamn,etunimi,ad,adı,имя,ім'я,الاسم الأول,名",
  lastName:
    "long name,langname,suffix,tussenvoegsel,voorvoegsel,etternavn,efternavn,επώνυμο,apellido paterno,apellido materno,last name,lastname,last,surname,family name,legal surname,student last name,nachname,familienname,zuname,apellido,apellidos,apellido s,primer apellido,segundo apellido,apellido 1,apellido 2,nom,nom de famille,cognome,sobrenome,apelido,achternaam,nazwisko,příjmení,efternamn,sukunimi,soyad,soyadı,фамилия,прізвище,اسم العائلة,الاسم الأخير,اللقب,姓",
});

/** A header such as "Boys" or "Team 1" stands above a column of full names. */
const GROUP =
  /^(?:boys|girls|jungen|mädchen|chic[oa]s|garçons|filles|мальчики|девочки|(?:group|team|table|gruppe|grupo|groupe|équipe|группа) \S{1,2})$/i;
const VARIANT = /^(?:preferred|legal|student s|pupil s|pupil|child s) /;
/** A school's database says whose name a column holds: "FAMILY_NAME_OF_STUDENT", "NOM_ELEVE". */
const OF_STUDENT =
  /^(?:student|learner|child|schuler) | (?:(?:of|of the|de|de l|del|des|do) )?(?:student|pupil|learner|child|eleve|etudiant|alumno|estudiante|aluno|alunno|schulers?|ученика|учащегося)$/;

/** Which of a student's names a column holds: "Preferred Surname", "Apellido1", "First Name [Required]". */
function roleOf(cell: string): Role | undefined {
  const key = headerKey(cell.split(/[([]/)[0] ?? "");
  const bare = key.replace(VARIANT, "").replace(OF_STUDENT, "");
  return NAME_HEADERS.get(headerKey(cell)) ?? NAME_HEADERS.get(bare.replace(/^apellido\d$/, "apellido"));
}

/** The roles that a header row gives its columns, or undefined if the row names no column of names. */
export function nameRoles(cells: readonly string[]): Role[] | undefined {
  if (cells.length > 1 && cells.every((cell) => GROUP.test(cell))) return cells.map(() => "name");
  const named = cells.map(roleOf);
  const has = (role: Role): boolean => named.includes(role);
  if (!named.some(Boolean)) return undefined;
  // "Name" beside "Vorname" is the last name; "Nombre" or "Nom" by itself is the whole name.
  const asName = has("firstName") && has("lastName") ? "ignore" : has("firstName") ? "lastName" : "name";
  const isPair = has("firstName") && (has("lastName") || has("name"));
  const only = has("name") ? named.indexOf("name") : named.findIndex(Boolean);
  // A repeated header continues the list in a second block. A different name header, such as "Legal name" beside
  // "Preferred name", is the same student again.
  const isMain = (column: number): boolean => cells[column] === cells[only];
  const firstName = cells[named.indexOf("firstName")];
  const lastNames = cells.filter((_, column) => named[column] === "lastName");
  return named.map((role, column) => {
    if (role === "firstName" && cells[column] !== firstName) return "ignore";
    if (role === "lastName" && VARIANT.test(headerKey(cells[column] ?? "")) && cells[column] !== lastNames[0])
      return "ignore";
    if (isPair) return role === "name" ? (isMain(column) ? asName : "ignore") : (role ?? "ignore");
    if (has("name") && has("lastName"))
      return isMain(column) ? "firstName" : role === "lastName" ? role : "ignore";
    return isMain(column) ? "name" : "ignore";
  });
}
