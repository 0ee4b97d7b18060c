import { Module } from '@nestjs/common';
import { CardsController } from './cards/cards.controller.js';
import { ClosingController } from './closing/closing.controller.js';
import { GateController } from './gate/gate.controller.js';
import { PassesController } from './gate/passes.controller.js';
import { IssuesController } from './issues/issues.controller.js';
import { MonitoringController } from './monitoring/monitoring.controller.js';
import { MusterController } from './muster/muster.controller.js';
import { ReplyLinkController } from './replies/reply-link.controller.js';
import { RollsController } from './rolls/rolls.controller.js';
import { RunsController } from './runs/runs.controller.js';
import { SightingsController } from './sightings/sightings.controller.js';
import { TripsController } from './trips/trips.controller.js';
import { WhereaboutsController } from './whereabouts/whereabouts.controller.js';

@Module({
  controllers: [
    CardsController,
    ClosingController,
    GateController,
    PassesController,
    IssuesController,
    MonitoringController,
    MusterController,
    ReplyLinkController,
    RollsController,
    RunsController,
    SightingsController,
    TripsController,
    WhereaboutsController,
  ],
})
export class SafetyModule {}
