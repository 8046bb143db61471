// Each line registers a module. Where games share a keyword or a tag, the earlier one decides its default and its error.
import './brawl/module';
import './stances/module';
import './closed-fists/module';
import './battle/module';
import './difficulty/module';
import './perfect/module';
import './story-health/module';
import './flavor/module';
import './acts/module';
import './interrupts/module';
import './resuming/module';
import './narration/module';
import './tournament/module';
import './forms/module';
import './prose/module';
import './hiding/module';
import './test-panel/module';
