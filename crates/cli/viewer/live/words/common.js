// The words that every page shows, in Russian and German.

/** @type {Record<string, string[]>} */
export const COMMON = {
  driver: ["Гонщик", "Fahrer"],
  "driver.span": ["Последние {seconds} с", "Letzte {seconds} s"],
  "role.bot": ["Бот", "Bot"],
  "role.person": ["Человек", "Mensch"],
  skill: ["мастерство {skill}", "Können {skill}"],
  safety_car: ["Машина безопасности", "Safety-Car"],
  results: ["Результаты", "Ergebnis"],
  "view.follow": ["Сверху", "Folgen"],
  "view.orbit": ["Свободно", "Frei"],
  scene: ["Вид в 3D", "Die Ansicht in 3D"],
  "error.depth": [
    "В этом браузере нет WebGL2, поэтому нет и 3D.",
    "Dieser Browser hat kein WebGL2, daher gibt es kein 3D.",
  ],
  "overlay.names": ["Имена", "Namen"],
  camera: ["Камера", "Kamera"],
  close: ["Закрыть", "Schließen"],
  news: ["Последние события", "Letzte Ereignisse"],
  overlays: ["Слои", "Einblendungen"],
  panels: ["Панели", "Tafeln"],
  pause: ["Пауза", "Pause"],
  play: ["Продолжить", "Weiter"],
  "command.help": ["Управление", "Steuerung"],
  "unit.m": ["{value} м", "{value} m"],
  "unit.km": ["{value} км", "{value} km"],
  "unit.kmh": ["км/ч", "km/h"],
  "unit.mps": ["м/с", "m/s"],
};
