// The script of dist/workshop.html.
import { ASSETS_ID } from './assets';
import { openWorkshop } from './workshop';

openWorkshop(document.body, JSON.parse(document.getElementById(ASSETS_ID)?.textContent ?? ''));
