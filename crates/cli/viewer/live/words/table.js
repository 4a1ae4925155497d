// The words of a table race, in Russian and German.

/** @type {Record<string, string[]>} */
export const TABLE = {
  "activity.surveying": ["Изучает трассу", "Lernt die Strecke"],
  "activity.finding": ["Выясняет, где стоят машины", "Sucht die Plätze der Autos"],
  "activity.gridding": ["Едет на стартовую решётку", "Fährt in die Startaufstellung"],
  "activity.cleaning": ["Протирает трассу", "Wischt die Strecke"],
  "activity.driven": ["За рулём человек", "Von einem Menschen gefahren"],
  "activity.running_out": ["Докатывается после финиша", "Rollt nach dem Ziel aus"],
  "activity.finished": ["Финишировал", "Im Ziel"],
  "activity.off_duty": ["Ждёт, пока понадобится", "Parkt, bis es gebraucht wird"],
  "activity.off_track": ["Стоит: не видит трассу", "Steht: liest keine Strecke"],
  "activity.stuck": ["Стоит: не доезжает до нового элемента", "Steht: erreicht kein neues Teil"],
  "activity.silent": ["Стоит: нет связи", "Steht: meldet sich nicht"],

  "limit.level": ["На скорости своего уровня", "Im Tempo seiner Stufe"],
  "limit.learned": ["В выученном темпе", "Im gelernten Tempo"],
  "limit.yellow": ["Сдерживает жёлтый флаг", "Von der gelben Flagge gebremst"],
  "limit.racecraft": ["Скорость задаёт борьба", "Der Zweikampf bestimmt das Tempo"],
  "limit.curve": ["Замедляется перед поворотом", "Bremst für eine Kurve"],
  "limit.neighbour": [
    "Сбавляет рядом с другой машиной",
    "Nimmt neben einem anderen Auto Tempo heraus",
  ],
  "limit.field": [
    "Не даёт пелотону растянуться или не на тех шинах",
    "Hält das Feld zusammen oder hat falsche Reifen",
  ],
  "limit.start": ["В темпе старта", "Im Tempo des Starts"],
  "limit.floor": ["На самой малой гоночной скорости", "Im kleinsten Renntempo"],
  "limit.hairpin": [
    "Замедляется перед шпилькой или сужением",
    "Bremst für Haarnadel oder Engstelle",
  ],
  "limit.grip": ["На пределе сцепления", "An der Haftgrenze"],
  "limit.traffic": ["Замедляется: на пути машина", "Bremst für ein Auto im Weg"],
  "limit.top_speed": ["На пределе, заданном владельцем", "Am eingestellten Höchsttempo"],
  "limit.stop": ["Останавливается", "Hält an"],
  "limit.person": ["Скорость выбирает водитель", "So schnell, wie der Fahrer will"],
  "limit.crawl": ["Ползёт, пока не найдёт себя", "Schleicht, bis es seinen Platz kennt"],
  "limit.manoeuvre": ["Маневрирует без ведения по трассе", "Rangiert ohne Spurführung"],

  "class.easy": ["Бот · лёгкий", "Bot · leicht"],
  "class.medium": ["Бот · средний", "Bot · mittel"],
  "class.fast": ["Бот · быстрый", "Bot · schnell"],
  "class.max": ["Бот · MAX", "Bot · MAX"],
  "class.cleaner": ["Машина-уборщик", "Putzwagen"],

  "estimate.ahead": [
    "Считает себя на {error} мм дальше, ± {doubt} мм",
    "Schätzt sich {error} mm zu weit vorn, ± {doubt} mm",
  ],
  "estimate.behind": [
    "Считает себя на {error} мм ближе, ± {doubt} мм",
    "Schätzt sich {error} mm zu weit hinten, ± {doubt} mm",
  ],
  "estimate.only": [
    "Показан там, где считает себя, ± {doubt} мм",
    "Gezeichnet, wo es sich schätzt, ± {doubt} mm",
  ],
  "estimate.lost": ["Не знает, где находится", "Weiß nicht, wo es ist"],
  "overlay.beliefs": ["Оценки", "Schätzung"],
};
