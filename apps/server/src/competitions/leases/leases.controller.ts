import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { LeagueMachines, Leased } from '@parlor/protocol';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { JsonRoute } from '../../platform/http/route-decorators';
import { Leases } from './leases';
import { Machines } from './machines';
import { LeaseBody } from './requests';

@Controller('api/leagues')
export class LeasesController {
  constructor(
    private readonly leases: Leases,
    private readonly machines: Machines,
  ) {}

  @Post(':id/lease')
  @JsonRoute(
    Leased,
    "As one of a side's machines, take or renew a share of its seats, and book what you spend.",
  )
  renew(@Param('id') id: string, @Body() body: LeaseBody, @CurrentCaller() caller: Caller): Promise<Leased> {
    return this.leases.renew(id, body, caller);
  }

  @Get(':id/machines')
  @JsonRoute(
    LeagueMachines,
    "Whether the machines that lease a league's seats are running, or why they stopped.",
  )
  list(@Param('id') id: string): Promise<LeagueMachines> {
    return this.machines.of(id);
  }
}
