import { Module } from '@nestjs/common';
import { ChoicesController } from './choices/choices.controller.js';
import { NotificationsController } from './notifications/notifications.controller.js';

@Module({
  controllers: [ChoicesController, NotificationsController],
})
export class MessagesModule {}
